// Written by training/count-causes.ts.

/** On each line, the stem of a cause, then those of its effects with the number of documents that link the two. */
export const LINK_COUNTS = `abduct arrest:2 transfer:2
absenc risk:3
absorb gain:2
abus case:2 charg:3 death:3 investig:2 pai:2 sentenc:2
accept sentenc:3
accid die:4 injur:11 investig:2 kill:15 miss:2 order:2
accus gun:2 hear:3 kill:7 lynch:2 murder:6 send:2 shoot:5 sue:2 trial:8
acquitt appeal:2
action increas:2 provid:2 sustain:2
admit sentenc:3
advanc flee:2
affect cut:2 earthquak:2 outag:4 quak:2
aftershock earthquak:3
agre ceasefir:2 establish:2 relent:2 return:2 thank:3
agreement deploi:4 elimin:2 end:4 enter:2 establish:3 exchang:2 export:2 pai:2 receiv:2 reduc:3 support:2 us:2 withdraw:2
airstrik accus:2 damag:3 death:3 destroi:7 injur:27 kill:108 order:2 violat:3 wound:8
alleg arrest:4 charg:2 investig:6 overshadow:2 question:2 resign:4 step:2
allow enter:2 work:2
ambush arrest:2 injur:4 kill:15 strike:2 wound:2
amend extend:2 give:2
amnesti free:3
anger kill:2 protest:2 shoot:2
anniversari celebr:3
announc anger:2 fall:5 gain:2 increas:2 plung:2 ralli:3 respond:2 rise:2 statement:2 surg:2 surpris:2
appoint replac:2
approach shoot:2
approv advanc:2 becom:2 crimin:2 deal:2 end:2 extradit:3 pass:2 reduc:2 releas:2 sale:3 sign:2 strike:2 treatment:2 us:2
argument shoot:2
armistic end:2
arrest charg:3 clash:2 dead:4 die:2 extradit:4 find:2 kill:6 murder:7 protest:3 riot:2 shoot:3 summon:2 suspend:2
arriv demis:2 help:2 reviv:2 talk:2 visit:2
arson blaze:7 fire:8
ask prorog:2 sai:2
assassin convict:2 protest:3
assault arrest:2 charg:4 convict:3 sentenc:2 serv:2 take:3
assist find:2 seiz:2
associ sentenc:2
attack accus:4 action:2 airstrik:2 arrest:11 attack:2 battl:2 call:3 cancel:2 casualti:3 charg:4 close:6 closur:2 condemn:4 convict:4 crippl:2 damag:11 dead:5 death:7 declar:4 destroi:6 detain:3 die:13 disabl:2 escap:2 fight:5 fire:8 hit:2 impos:2 injur:77 injuri:3 intercept:3 investig:6 kill:124 lose:2 mourn:2 order:3 protest:2 retali:4 return:2 riot:3 sail:2 sentenc:6 shoot:10 stop:2 storm:2 strike:5 summon:2 suspend:3 take:3 threaten:2 withdraw:2 wound:11
attempt arrest:3 assassin:2 captur:2 charg:2 clash:3 convict:2 cross:2 enter:2 kill:4 reach:3 section:2 sentenc:4 smuggl:2
auction financ:2
audit resign:3
autom layoff:2
avalanch buri:3 sweep:2
avoid cut:2
bailout fail:2
ban activ:2 cancel:2 default:2 demonstr:2 enter:6 entri:2 flight:2 leav:2 march:2 protect:3 protest:2 recov:3 reduc:3 travel:4 us:2
bar enter:2 leav:2
barrag injur:2
battl attack:2 cut:2 fight:3 furiou:3 hit:2 hurl:2 kill:3 storm:3 strike:2 wound:2
beat death:5 reach:3 secur:2 win:5
becom popular:2
bequest restor:2
bid overturn:2
bite paralysi:2
blackout stop:2
blast fire:2 injur:4 kill:6
blaze burn:2 call:2 close:2 destroi:4 die:2 fight:2 hurl:2 investig:2 kill:3 tackl:2
blindsid check:2 placement:2 send:2
block access:4 cut:2 end:2 enter:3 extradit:3 merger:2 takeov:2 withdraw:3
blockad close:2 die:2 malnutrit:2
blow damag:2 declin:2 kill:5 wound:3
board seiz:2 take:2
bomb arrest:3 crash:2 dead:2 die:2 injur:22 investig:2 kill:29 sentenc:2 surrend:2 wound:3
boom doubl:2
borrow bui:2
boycott dip:2 sale:2 vote:2
brawl ban:2
breach expos:2 fine:2 inquiri:2 order:2
break airlift:2 cut:3 escap:2 fire:3 injur:2 protest:2 return:2 strike:4 walk:2
briberi convict:4 indict:2 investig:3
bui close:2 restor:2 turn:2
buri kill:3 miss:2 rescu:2
burn blaze:2 burn:3 clear:2 death:2 die:2 fire:7 flee:2 kill:2
burst declar:2 evacu:2 flood:5 kill:2 move:2
call blaze:2 bring:2 ceasefir:3 clash:2 elect:3 end:3 find:2 fire:6 give:4 halt:3 investig:3 protest:2 releas:2 resign:2 sanction:2 send:2 strike:5
campaign close:2 die:2 expand:2 nomin:2 rise:2
cancel event:2 recal:2 refund:2 visit:2
cancer die:6
capsiz dead:2 death:3 drown:7 injur:2 kill:18 miss:13 rescu:8
captur find:2 injur:2 kill:2
case death:6 sentenc:2
catch die:2 run:2 shut:2
caucu select:6
caus investig:2
cave trap:2
ceasefir airstrik:3 attack:2 evacu:2 strike:2
chang affect:2 escap:2 increas:3 make:2 run:2
charg appear:3 arrest:10 assault:2 convict:3 cruelti:3 dead:2 death:2 extradit:2 hear:3 issu:5 kill:9 murder:15 seek:3 sentenc:10 shoot:3 suffer:2 trial:9
check blindsid:2 check:4 leav:6 rehab:3 stai:3 treatment:6
choic object:3
cholera kill:2
claim investig:2
clash arrest:6 ban:2 dead:2 death:3 deploi:2 displac:2 flee:2 injur:17 kill:29 march:2 shoot:2 take:2 wound:4
close cancel:2 cut:2 fall:3 save:2 stop:2 traffic:3
closur cost:2 drive:2 exodu:2 fall:2 increas:2 loss:4
cloudburst flood:3 landslid:2
collaps buri:2 cancel:2 death:7 detain:2 die:4 fall:2 go:2 injur:24 kill:34 leav:2 lose:2 miss:9 move:2 oper:2 protest:3 rise:2 search:2 send:2 strike:2 trap:9 treat:2
collid burst:3 crash:3 cut:2 damag:2 drown:4 injur:35 injuri:3 kill:44 miss:2 sink:2
collis die:3 injur:15 kill:20 sink:2
combat kill:2
come earn:2
complaint dismiss:2 investig:3 transfer:2
complic die:3
concern ban:2 order:2 slip:2 suspend:6
condemn sign:2
condit airlift:2
confess murder:2
confirm swear:2
conflict claim:2 death:3 kill:3
confront kill:2
connect plan:2
conspiraci convict:4 find:2 sentenc:2
contact discuss:2
contamin outbreak:3 test:2
controversi resign:2
convict appeal:5 death:2 escap:3 execut:3 face:3 flee:2 give:4 hang:2 incid:2 murder:6 sentenc:38
cool rebuild:2
corner punch:2
corros collaps:3 leak:2
corrupt charg:8 convict:3 investig:5 protest:4 sentenc:2
count drop:6 put:2 stop:7
coup impos:2 invad:3 kill:2 plung:2
crash ban:2 break:2 dead:4 death:2 die:10 fire:4 ground:3 injur:40 injuri:3 investig:6 kill:98 miss:3 postpon:2 search:2 take:3 trap:2 write:2
crime charg:8 convict:5 investig:2 punish:2 sentenc:6 trial:2 warrant:2
crisi abandon:2 respons:2 rise:2
critic resign:2
cross request:2 scrambl:2
crossfir injur:2 kill:4
cruelti charg:3 dead:2 death:2
crush injur:2 kill:4
cull contain:2 spread:2
curfew loot:2 quell:2
cut accid:2 affect:3 avoid:2 battl:2 block:3 crisi:2 default:3 fall:3 furiou:3 isol:2 it:2 protest:3 reviv:2 riot:5 rise:2 save:6 strike:7 take:2 vote:2
cyberattack blackout:2 outag:3
cyclon flatten:2
damag affect:2 blow:2 concern:2 cut:2 death:2 disrupt:2 earthquak:6 fire:2 fix:2 halt:2 quak:5 repair:5 tremor:3
dead arrest:4 charg:2 cruelti:2 fire:2 hurl:3 injuri:2 kill:2 murder:2 protest:2 riot:3 shoot:3 storm:2 strike:2 torch:2
deal acquir:2 creat:2 end:4 releas:3 reopen:2 sell:2 us:3
death arrest:3 bring:2 charg:2 clash:2 convict:2 demonstr:3 guilti:2 investig:5 kill:3 mourn:5 murder:2 open:3 order:2 point:2 protest:5 riot:6 shoot:7 suspend:2 trial:3 vigil:2
debt collaps:2
decis appeal:4 critic:2 protest:3
declar celebr:2
declin rise:2
decre dissolv:2
default wind:2
defeat becom:6 elect:2 end:2 qualifi:2 quit:2 reach:2 resign:2 sack:3 win:40
defend lose:2
defraud sentenc:2
dehorn discourag:2
delai death:5 frustrat:3 loss:2
demand explan:2 investig:2 withdraw:2
demolit clash:2
demonstr arrest:2 kill:2 measur:2 protest:3 resign:2
deni enter:2
deploi assist:2 contain:2 ensur:2 guard:2 provid:2 support:2
deport rot:2
derail injur:6 kill:5 spill:2
destroi captur:2 earthquak:4 fire:10 give:2 kill:2 quak:3
destruct earthquak:2
detect report:2
detent protest:2
deterior concern:2
deton injur:5 kill:11 wound:2
die attack:3 buri:3 call:3 fire:4 funer:5 go:2 health:2 hurl:3 increas:3 kill:3 mourn:5 protest:2 riot:2 shield:2 shoot:5 silenc:2 torch:3 tribut:3
dig slow:2
digitis prove:2
disappear investig:2
disast collaps:2 death:3
discharg death:2 kill:2
discount gain:2
discov charg:2 hold:2 recal:2
discoveri award:2 evacu:2
diseas death:4 die:5
dismiss leav:2
disput attack:2 clash:3 dismiss:2 shoot:4
disrupt arrest:2 rise:2
dissolv elect:3
do keep:2 protect:2
domin stop:2
doubl riot:2
downpour flood:2
downtim problem:5 scrambl:2
drag sever:2
drain repair:2
draw earn:2 penalti:3 qualifi:3
dredg berth:2 dock:2 flood:2 kill:2
drift cancel:2
drill reach:2 tremor:2
drink attack:2 collis:2
drive arrest:4 collect:2 escap:4 flee:2 grab:5 heist:6 injur:4 kill:5 make:3 robberi:2 run:2 smash:5
drop count:6 cut:3 fight:4 hand:2 keep:2 recov:2 retain:2
drought abandon:2 cut:2 declin:2 failur:2 lower:3
drown death:2
duti kill:2
earthquak affect:2 aftershock:7 collaps:4 damag:9 death:3 declar:3 destroi:5 destruct:2 die:2 feel:3 flatten:2 hit:2 hurt:2 injur:14 kill:20 knock:2 level:3 miss:4 move:2 panic:2 raze:2 rock:2 run:2 shake:3 toppl:2 tsunami:4 wound:2
eas fall:2
eat fall:2 gain:2 surviv:2
effort achiev:3 control:2 end:8 ensur:2 improv:2 prevent:2 promot:3 pursu:2 restor:2 reviv:2 save:5
elect becom:3 elect:2 end:2 protest:3 replac:4 select:7 succe:3 swear:2
embargo recess:2 starv:3
embezzl arrest:3 convict:2 investig:2 sentenc:2
emerg resign:2
encount kill:2
encrypt read:2
end crisi:2 reopen:2
enter arrest:2 kill:2 shoot:2 shop:2
epidem ban:2 death:3 kill:2
error crash:2
erupt buri:2 evacu:4 send:3
escap captur:2 convict:3 drive:4 escap:5 evacu:2 fire:4 flee:2 handcuff:5 hostag:3 imprison:2 larg:2 move:2 on:2 oper:2 pull:6 question:2 run:3 search:2 sentenc:6 steal:2 take:4 transfer:3 transport:3 wear:2
escort return:2 suspend:3
espionag arrest:2 sentenc:3
establish investig:3 take:2
examin reveal:2
execut return:2
explod damag:3 die:2 fire:2 injur:11 kill:20 run:2 wound:3
explos casualti:2 collaps:4 damag:5 death:4 demolish:2 destroi:3 die:3 evacu:2 fire:4 flee:2 injur:39 injuri:3 investig:2 kill:42 miss:4 shatter:2 trap:2
extinguish fire:2
extradit face:2 trial:2
fail agre:2 charg:2 collaps:3 crash:3 fall:2 fin:2 land:2 remov:2 resign:2 shrink:2 step:2 take:2
failur accid:2 affect:2 blackout:2 crash:3 delai:4 loss:2
fall break:2 close:4 cut:3 death:4 delai:2 die:8 injur:11 injuri:4 kill:17 lose:3 open:2 rescu:2 rise:2 run:2 shut:2 stop:2
fatigu collis:2
fault blackout:2 blaze:2 derail:2
fear evacu:2 fall:2 flee:2
feel earthquak:3 quak:3 tremor:3
fell arrest:2
feud suspend:2
fight affect:2 arrest:2 battl:3 blaze:2 call:2 captur:5 close:2 displac:2 drop:4 fire:3 flee:3 floor:2 hand:4 hurt:2 independ:3 injur:2 kill:9 put:2 right:2 riot:3 stop:5 toppl:2
fin appeal:2
financ sentenc:2
find appeal:3 arrest:5 ban:3 call:2 hold:3 order:3 seiz:2 sentenc:10 tell:2 transfer:2 walk:2
finish qualifi:3 win:2
fire airstrik:2 arrest:3 arriv:2 arson:6 attack:2 attend:2 battl:2 break:2 burn:14 call:8 cancel:2 close:2 collaps:6 control:2 damag:9 dead:2 death:6 deploi:2 destroi:20 die:12 dispers:3 drive:2 escap:3 evacu:5 explos:2 extinguish:2 fall:2 fight:3 fire:2 flee:4 gut:3 hit:2 hurl:4 hurt:2 injur:42 investig:6 kill:82 loss:3 make:3 miss:2 open:2 order:3 recal:2 rescu:2 search:2 shoot:4 shortag:2 shut:3 strike:3 throw:2 work:2 wound:11
flame destroi:2
flee convict:2 drive:2 escap:5 fire:2 handcuff:3 hostag:2 move:2 pull:2 search:2 sentenc:3 steal:2 take:2
flood close:4 collaps:2 contamin:2 damag:5 death:6 destroi:2 die:3 displac:5 evacu:2 injur:3 kill:22 miss:12 rescu:2 shut:2 suspend:3 sweep:2 trap:2
floor fight:2 hand:3 recov:4
flu death:3 die:2
fly talk:2
fog crash:2 postpon:2
foil kidnap:2
follow provid:2 stabl:2
forc marriag:2
frack tremor:4
fraud arrest:2 charg:2 convict:2 indict:3 investig:4
freez stop:2
frost ruin:2
furiou battl:3 cut:3 riot:3
gain take:2
gather mourn:2 protest:5 reaffirm:2 watch:2
give go:2
glitch ground:2
go come:2 die:3 elect:2 kill:4 look:2 search:2 see:2 stai:2 talk:2 treatment:2
goal beat:2 win:3
grab drive:5 heist:4 make:2 ram:6 smash:2
grant reopen:2
growth declin:2
guilti death:2 kill:2 murder:6 wound:2
gun accus:2
gunfir injur:2 kill:8 shield:2
hack blackout:2
hailstorm claim:2
hand drop:2 fight:4 floor:3 put:3 recov:2 stop:2
handcuff escap:5 flee:3 on:2 run:2 walk:2
handl resign:2
head escap:2
health die:2
hear accus:3 charg:2 trial:2
heatwav death:4 kill:2
heist drive:6 grab:4 make:5 ram:6 smash:7 steal:3
help arrest:2 escap:3 evad:2
hide shoot:3
hit battl:2 break:3 casualti:2 damag:2 dead:2 destroi:2 die:4 fire:2 injur:8 kill:16 riot:2 wound:4
hoard shortag:2
hold find:2
holidai close:3
homicid charg:2
host rise:2
hostag escap:3 flee:2
hostil shoot:2
hunt extinct:2
hurl battl:2 blaze:2 dead:3 die:3 fire:4 kill:3 protest:3 riot:4 storm:2 strike:2
hurrican damag:2
hurt earthquak:2
ignor order:2
ill die:3 hospit:2
impact death:2 extinct:2
impeach trial:2
imprison escap:2 sentenc:2
incid arrest:3 convict:2 die:2 investig:7 kill:3 suspend:2
increas fall:2 maintain:2 rise:2 stop:2 strike:2
indec sentenc:2
indict arraign:2
infect death:8 die:3 failur:2 kill:4
influx doubl:2
inhal die:2
injunct demolit:2 fell:2
injur death:2 die:2 earthquak:5 quak:4 take:2 treat:2 tremor:2 withdraw:2
injuri airlift:2 dead:2 death:3 die:5 hospit:2 miss:2 murder:2 retir:2 succumb:2 treat:2 withdraw:4
inquiri overshadow:2
instal us:2
insurrect investig:2
intercept destroi:2 detain:2 injur:2 reach:2
interven join:2
introduc fall:2
introduct declin:3
invad divid:2
invers trap:2
invest develop:2 gain:2
investig arrest:4 caus:2 find:5 fire:5 kill:2 murder:2 resign:2 shoot:4
invit visit:3
involv arrest:6 impos:2 sanction:2 sentenc:2
irregular investig:3 protest:2
issu arrest:6 recal:2
it cut:2
jail protest:3
jam strai:2
join interven:2
keep drop:4 stop:4
kickback charg:2
kidnap pull:2
kill accus:9 anger:2 arrest:9 attack:5 bring:4 charg:12 condemn:3 convict:5 crossfir:3 dead:3 death:3 declar:3 detain:2 die:3 duti:2 earthquak:8 find:3 fire:6 funer:4 go:2 guilti:2 hit:2 hurl:3 investig:2 jail:2 kill:3 march:3 murder:2 open:3 point:4 protest:5 quak:6 riot:8 shield:2 shoot:22 sprai:2 storm:2 strike:5 suspend:3 take:2 temblor:2 throw:2 torch:2 tremor:3 trial:7 vigil:6 violenc:2 work:2
knock die:2 shoot:2
knockout win:2
land kill:2 visit:2
landfal displac:2 kill:5 miss:3
landslid buri:9 damag:2 death:4 destroi:2 displac:2 injur:3 kill:17 miss:8 unaccount:2
larg escap:2
launch damag:3 hit:2 injur:4 intercept:6 kill:6 promot:2 strike:4 wound:2
launder charg:3 investig:2
lawsuit file:2
leak explos:3 resign:3 row:2 shut:2 sicken:2
leav attend:2 check:6 hang:2 join:3 move:2 step:2 talk:2
legisl us:2
lend run:2
level earthquak:2
light ward:2
link sanction:2
lobbi defeat:2
look shoot:2
lose becom:2 close:4 crash:3 hand:2 introduc:2 plot:2 plung:2 ram:3 resign:6
loss crash:2 fire:3
mainten collaps:2
make drive:3 fire:2 grab:2 heist:5 raid:2 ram:3 smash:6
malfunct crash:3
malnutrit die:6
march clash:2 kill:3 protest:4 riot:2 shoot:2 violenc:2
massacr trial:2
maul lose:2
measl die:5
measur bolster:2 challeng:2 demonstr:2 protect:2 protest:2
meet agre:3 decid:2 discuss:14 end:4 hear:2 inform:2 negoti:2 prepar:3 resolv:2 strengthen:2 talk:6
merg save:2
merger closur:2 rise:5 save:3 shut:2
mislead fin:2
miss apolog:2 drop:2 oper:6 search:5
mission protect:2
mobil permit:3
move call:2 critic:2 escap:4 find:3 flee:2 improv:2 leav:2 reduc:2
mudslid engulf:2
murder accus:6 arrest:11 charg:24 confess:2 convict:16 dead:3 death:2 find:2 guilti:6 injuri:2 investig:3 kill:2 sentenc:10 shield:2 shoot:9 trial:8
mutini flee:2
neglig sentenc:2
negoti agreement:2 ceasefir:2 deal:3 releas:3
object approv:2 choic:3
obstruct accus:3 sentenc:2
offenc charg:2 convict:2 trial:2
offend sentenc:2
offens charg:2 convict:3 injur:2 kill:3 sentenc:2 take:2
offer rais:2
on escap:2 handcuff:2
open close:2 evacu:2 kill:4 queue:2 rise:2 suspend:2 wound:3
oper arrest:3 captur:3 charg:3 death:2 destroi:3 injur:2 kill:20 order:2 rescu:2 target:2
oppos accus:2
orchestr attack:2
order arrest:5 ban:2 block:3 check:2 climb:2 close:6 convict:2 deploy:4 detent:4 enter:2 evacu:7 fire:2 freez:2 go:2 halt:2 kill:3 leav:8 liquid:2 lower:2 pai:8 reduc:2 releas:4 retali:2 return:4 review:2 send:2 shoot:3 shut:2 stop:3 strike:2 suspens:3 transfer:2 trial:3 warn:2 withdraw:2 work:2
outag affect:4 problem:4 repair:4 restor:6
outbreak campaign:2 case:3 cull:2 death:8 declar:2 die:4 hospit:3 infect:2 issu:2 kill:9 respons:4 sicken:3
outcri resign:3
overhaul save:2
overload capsiz:3
overrun flee:3
overshoot slide:2
overturn close:3 injur:17 kill:18 plung:2 spill:2
pai secur:3 settl:3 take:2 trial:2
pandem postpon:2
pardon releas:5 vote:2
particip air:2 arrest:3 charg:2 detain:2 sentenc:2
pass approv:2
penalti appeal:3 pai:3
permiss pass:3
permit mobil:3 us:2
petit close:2 vote:2
pileup injur:2
pilot fall:2
placement blindsid:2 treatment:2
plan arrest:5 attack:5 connect:2 end:2 kill:2 protest:4
plead sentenc:8
plot accus:2 arrest:4 assassin:2 attack:2 convict:5 coup:2
plung die:2 injur:14 kill:20
pneumonia die:2
point death:2 kill:4 shoot:4
poison condit:2 death:2 die:2 hospitalis:2 ill:2 kill:3 sentenc:2
polici protest:2
pollut death:2
pool bui:2 spot:2
popular becom:2
pose con:2
possess charg:5 trial:2
post releas:2
prepar arrest:2
presenc protest:2 refus:2
pressur decis:4 weaken:2
problem downtim:5 outag:4 problem:6 repair:3 resolv:2 return:2 time:3
prohibit fish:2
project strengthen:2
propos end:3 protest:3
protest approv:2 arrest:2 call:2 cut:3 dead:3 death:3 demand:2 detain:3 die:2 fire:4 hit:2 hurl:3 injur:2 kill:7 measur:2 remov:3 resign:7 shoot:4 shut:2 storm:2 strike:2 take:2 throw:2 torch:3
pull escap:6 flee:2 run:5
pump sink:2
punch corner:2
purg vote:2
push crash:2
put count:2 fight:2 fire:2 hand:3 recov:2
quak affect:3 blackout:2 crack:2 damag:6 destroi:3 destruct:2 feel:3 flatten:2 injur:5 kill:6 shake:2 toppl:2 tsunami:2
qualifi debut:2
quarantin reach:2
question escap:2 walk:2
raid arrest:5 free:2 kill:14 make:2 riot:2 smash:2 steal:2 wound:2
rain collaps:5 flood:13 inund:2 kill:3 landslid:7 miss:2
rainfal collaps:2 flood:3 landslid:2
rais bui:2 build:3 cool:2 hire:3 jump:2 offset:2
ralli protest:4 rise:2 support:3
ram arrest:2 fall:2 grab:6 heist:6 injur:5 kill:3 make:3 robberi:3 scoop:2 smash:5
rampag injur:2
rape charg:3 sentenc:3
ratifi drill:2
reach face:2
reburi protect:2
receiv fail:3 treatment:2
recov drop:2 floor:4 hand:2 put:2 rise:2 stop:2
reduc concern:2 fall:2
reduct reduc:2
reform demand:2 introduc:2 recoveri:3
refus fin:2
regist cast:2
rehab check:3
reject crisi:3 go:2 hang:2 overturn:3
releas burglari:2 evacu:3 rise:2
reloc loss:2
remov flood:2
reopen resum:2 reviv:2
repair outag:4 problem:3 repair:2 restor:4 resum:2
repeal sell:2
report rise:3
request agre:4 releas:2 send:2 suspend:2
research find:2
resign appoint:6 choos:2 elect:4 join:2 name:2 protest:3
resolv problem:2
respons critic:3
restor outag:6 repair:4
result protest:3
resum end:3
retain drop:2 stop:8
return escort:2 execut:2 open:2 return:2 wound:2
review find:3
right fight:2 struggl:2
riot arrest:3 attack:2 burn:2 cut:4 dead:3 death:4 die:4 fight:3 furiou:3 hit:2 hurl:4 injur:7 kill:11 march:2 riot:2 shoot:8 storm:4 strike:3 torch:2 vigil:2
rise benefit:2 closur:3 cut:2 fall:3 open:2
risk absenc:3
robberi drive:2 ram:3 smash:2
role charg:2 file:2
roll injur:3 kill:2
row resign:2
rule appeal:3 bid:2 block:3 call:2 claim:2 drill:2 extradit:2 freez:3 order:3 rise:3 sack:2
run catch:2 drive:2 elect:2 escap:3 fail:2 fire:2 handcuff:2 help:2 leak:2 move:2 nomin:2 pull:4 rais:2 sentenc:4 set:3 take:2 transfer:3 turn:2 win:2
ruptur flood:2 leak:3
sabotag disrupt:2 leak:2
sai pull:2
sanction leav:2
save win:2
scandal damag:2 leav:2 lose:2 resign:3
scoop ram:2
score becom:5 victori:2 win:4
scrambl downtim:2
screen death:2
search escap:2 find:8 rescu:2
section attempt:2
secur develop:2 win:3
see close:2
seek nomin:2
seizur arrest:3
sell meet:2 pai:3 prop:3 repai:2 sue:2
send blindsid:2 contain:2 reveal:2 secur:2
sentenc appeal:8 arrest:2 case:2 charg:2 convict:2 crime:2 escap:6 execut:2 flee:3 imprison:19 indec:2 offend:2 run:2 sentenc:2 serv:6 shoot:3
set ablaz:2 arrest:3 assist:2 catch:3 collect:2 cover:2 die:3 fire:14 halt:3 injur:2 investig:2 protest:2 support:2 trace:2
settl pai:2
settlement end:2 pai:2
shake earthquak:2 quak:2
shell flee:2 kill:6
shield die:2 gunfir:2 kill:2 murder:2 shoot:3
shipwreck kill:2
shoot accus:7 anger:2 arrest:13 attack:3 call:2 charg:5 clash:2 crash:3 custodi:2 dead:22 death:10 demonstr:2 die:13 fall:3 fatal:4 flee:5 hide:2 injur:72 injuri:3 investig:8 kill:115 knock:2 look:2 march:2 murder:9 point:4 protest:5 riot:10 run:2 search:2 sentenc:2 shield:3 shoot:6 suspend:3 take:2 trial:3 turn:2 vigil:6 violenc:2 wound:13
shootout kill:10 wound:2
shop enter:2
shortag escap:2 protest:2 rise:2
shortfal halv:2
show save:2
shut cut:2 strand:3
shutdown jump:2
sicken die:2
sign end:2 expand:2
sink drown:4 kill:9 miss:8 oper:2 pick:2 rescu:7 search:3
slash lure:2
slump fall:2
smash drive:5 grab:2 heist:7 make:6 raid:2 ram:5 robberi:2
smuggl arrest:4 charg:2 detain:2
snow close:2
solv send:2
spar cut:2
speak confirm:2 fire:2
speed crash:3
spill close:2 foul:2 kill:2
split attract:2
sprai ill:2 kill:4
spread concern:2 detain:2 die:2 measur:2 sentenc:2
spree injur:4 kill:6
spy convict:2 sentenc:2
stab arrest:3 chase:3 convict:4 detain:2 injur:10 kill:4 murder:2 sentenc:3 shoot:3 suffer:2
stai check:3 execut:2 go:2
stall flood:2
stamped injur:2 kill:4 suspens:2
star turn:2
starvat die:2
steal arrest:2 convict:2 escap:2 flee:4 heist:3 jail:3 raid:2 walk:2
step becom:2 elect:2 leav:2 name:2 take:2
stimulu recoveri:2
stop count:7 domin:2 fight:5 hand:2 keep:4 recov:2 refuel:2 retain:8 send:2 win:2
stoppag cancel:2
storm battl:3 carri:2 close:4 damag:5 dead:2 declar:2 flood:6 free:4 hurl:2 injur:2 kill:11 order:2 protest:2 riot:4 strike:3 wave:2 wind:2
strike ablaz:2 accus:2 affect:2 attack:4 battl:2 black:2 blaze:3 break:2 burn:2 casualti:4 close:3 closur:2 collaps:3 crash:2 cut:6 damag:15 dead:2 death:3 declar:3 delai:4 derail:2 destroi:2 deter:2 die:2 dismiss:2 evacu:2 evapor:2 explos:3 failur:3 fall:2 fire:7 ground:2 hit:4 hurl:2 injur:54 injuri:3 kill:105 launch:2 marri:2 miss:3 order:3 protest:8 riot:3 set:2 shortag:2 shut:2 sink:2 stop:2 storm:3 suspend:4 victori:2 violat:2 wound:9
stroke die:3
struggl right:2
studi find:2
sue block:5 complet:2 order:3 stop:3
suffer charg:2 take:3
suicid die:3
summon protest:3
surg bui:2 cancel:2 fry:2 outag:2 rise:2 wash:2
suspend escort:3 feud:2 kill:2 open:2 protest:2 reduc:2 shoot:3
suspicion question:2
sweep search:2
tackl fractur:2
take bowl:2 cut:2 diagnosi:2 end:2 escap:4 flee:3 injur:2 kill:2 lose:2 protest:3 run:2
takeov review:2
talk agre:3 agreement:3 ceasefir:3 deal:2 discuss:3 end:6 form:2 hammer:2 move:2 reach:3 resolv:2 strike:2
target destroi:2 fire:2 intercept:3 kill:2 strike:2
tariff close:2 tariff:2
tax meet:2
tear kill:2 miss:4 surgeri:2
tell leav:3
temblor kill:2
tension concern:2
terror sentenc:2
test ban:4 enter:2 find:4 show:3
testimoni convict:2
thaw releas:2
theft sentenc:2
thin burn:2
threat close:2 protest:2 publish:3
threaten approv:2
throw abandon:2 arrest:2 injur:2 kill:2 protest:2
thwart coup:2
time problem:3
tip arrest:4 blaze:2 captur:2 raid:3
toppl kill:3
torch dead:2 die:3 kill:2 protest:3 riot:2
tornado damag:2 die:2 injur:4 kill:3 level:2
torrent sweep:2
tortur charg:2 confess:2 convict:2 sentenc:2
traffic arrest:3 charg:4 convict:2 investig:2 sentenc:4
transfer escap:3 run:3 serv:2
transfus infect:2
translat appli:2
transport escap:3
trap oper:2 rescu:2
travel join:2 meet:2 studi:2 visit:2
treason charg:4
treatment check:6 placement:2 receiv:2
tremor damag:7 dead:2 feel:3 injur:3 kill:4
trespass arrest:2
trial accus:8 charg:6 death:4 hear:2 kill:6 murder:5 remov:2 shoot:3 strike:2
truce attack:2
truck pollin:2
try arrest:3 detain:2 get:2
tsunami die:2 swamp:2
tunnel make:2
turn star:2
tweet crash:2
typhoon damag:2 evacu:2 impact:3 kill:2 landslid:2
ultimatum resign:2
unrest arrest:2 close:2
updat crash:2 disrupt:2
upgrad outag:2
us attack:2 build:2 classifi:2 criticis:2 develop:2 dispers:2 forc:2 gain:2 get:2 identifi:2 make:3 oper:2 pai:2 rescu:2 strike:3 target:2 transport:2
vaccin collaps:2
veer plung:2
verdict sentenc:2 weep:2
veto condemn:2
victori celebr:3 end:2 swear:2 take:4
vigil death:2 kill:6 riot:2 shoot:6
violat accus:3 case:2 charg:3 detain:2 fine:5 investig:3 lawsuit:2 shoot:2
violenc charg:3 injur:2 kill:5 march:2 shoot:2 suspend:3
visit boost:2 find:2 meet:4 releas:2 talk:3
vote approv:3 ban:3 choos:3 decid:2 decis:2 determin:2 elect:19 end:3 extend:2 impeach:3 instal:2 lift:3 oust:3 pass:8 reject:3 remov:5 win:3 withdraw:2
waiver sale:2
walk close:2 handcuff:2 steal:2
walkout cancel:3
war climb:2 close:2 concern:4 die:4 disrupt:3 escap:2 increas:3 kill:8 lose:2 protest:8 recess:2 rise:2 ruin:2 wound:2
warm bleach:2 drought:3
warn death:2 releas:2 slump:2
warrant arrest:5
wash spread:2
wave flood:2
wear ban:2 escap:2
widen pass:2
wildfir burn:7 declar:4 deploi:2 destroi:5 evacu:5 kill:4 respond:2
win becom:10 celebr:2 complet:2 declar:2 delight:2 earn:3 fight:2 give:4 lead:2 move:5 parad:3 qualifi:3 receiv:2 retain:2 secur:2 stop:2 swear:4 take:2 win:6
wind blow:2 fly:2 spread:2
withdraw captur:2 embolden:2 end:3 seiz:2 take:3
work develop:2 ensur:3 get:2 kill:3 make:2 receiv:2 restor:4
wound die:3 earthquak:2 fly:2 guilti:2 open:2 return:2 shoot:2`;
