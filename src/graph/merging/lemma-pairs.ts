// Written by training/fit-merging.ts.

/** On each line, the stem of a lemma, then its score with itself and with later stems. */
export const LEMMA_PAIRS: string = `abandon cut:0.4 desert:0.4 dump:0.4 give:0.7 halt:0.7 pull:0.7 sai:-1 take:0.3
abduct abduct:0.2 grab:0.3 kidnap:0.6 seiz:0.7 snatch:0.3 take:0.7
ablaz fire:0.7 flame:0.7 set:0.3
abolish reform:0.7
abscond run:0.7 vanish:0.3
absenc leav:0.7
abstain sit:0.7
abus exploit:0.7 mistreat:0.7
ac do:0.3 drop:0.3
accept collect:0.7 sai:-0.8 settlement:0.7 take:0.1
accid arrest:-0.7 bang:0.7 blast:0.5 blow:0.7 buckl:0.7 cave:0.7 close:-0.6 collaps:0.9 collid:0.7 collis:0.5 come:0.4 crash:0.4 dead:-0.7 death:-0.7 derail:0.3 die:-0.9 disast:0.7 excurs:0.3 explod:0.9 explos:0.3 fail:-0.7 fall:0.2 find:-0.6 go:0.2 hit:0.4 hurt:-0.8 impact:0.7 incid:0.6 injur:-1 it:0.3 jackknif:0.7 kill:-0.9 leak:0.4 mishap:0.5 mow:0.7 order:-0.6 overshoot:0.7 overturn:0.6 plough:0.7 plung:0.2 pour:0.3 reach:-0.6 return:-0.6 run:0.3 sai:-1.2 skid:0.7 spill:0.1 strike:0.6 suspend:-0.7 take:-0.6 tell:-0.6 toppl:0.9 tragedi:0.3 wreck:0.7
accommod hous:0.7 move:0.7
accomplish achiev:0.7 becom:0.7 break:0.7 eclips:0.7 event:0.7 make:0.7 move:0.3 pass:0.7 set:0.5
accord accord:0.3 agre:0.6 announc:0.3 arrest:-0.6 breakthrough:0.7 confirm:0.5 deal:0.5 death:-0.6 investig:-0.6 know:-0.6 messag:0.7 pact:0.9 report:0.2 sai:-0.1 seal:0.7 settl:0.3 settlement:0.4 statement:0.1 strike:0.2 talk:-0.2 tell:-0.2
account claim:0.7
accus accus:0.5 alleg:1 arrest:-0.8 begin:-0.6 blame:0.5 call:-0.6 charg:0.3 death:-0.7 die:-0.6 find:-0.7 investig:-0.7 kill:-0.8 letter:0.7 murder:-0.7 rais:0.7 sai:-1 take:-0.7 tell:-0.8 trial:-0.8
achiev becom:0.7 break:0.7 eclips:0.7 event:0.7 make:0.7 move:0.3 pass:0.7 set:0.5
acknowledg admit:0.7 confess:0.7
acquir acquisit:0.2 bui:0.2 deal:0.9 pickup:0.7 purchas:0.7 sale:0.9 snap:0.7 takeov:0.9 thi:0.7
acquisit bui:0.5 deal:0.2 merger:0.7 purchas:0.2 sale:0.2 snap:0.2 takeov:0.7 thi:0.2
acquit acquitt:0.9 beat:0.7 revers:0.3 rule:0.7 verdict:0.9 walk:0.7
acquitt beat:0.7 clear:0.4 revers:0.7 rule:0.7 verdict:0.9 walk:0.7
act feign:0.7 fire:0.3 open:0.7 shoot:0.7 show:0.7
action blacklist:0.7 claim:0.3 design:0.7 duti:0.7 file:0.3 impos:0.3 launch:0.4 lawsuit:1 measur:0.6 sai:-0.9 sanction:0.3 slap:0.7 stoppag:1 strike:0.4 sue:0.8 suit:0.4 switch:0.7 tariff:0.3 walk:1
add add:0.3 carv:0.7 die:-0.7 extens:0.7 inscrib:0.3 insert:0.7 list:0.3 opt:0.7 patrol:0.7 recognit:0.7 sai:-1
addict undisclos:0.3
address address:0.3 close:0.7 fix:0.4 plug:0.4 prevent:0.7 resolv:0.7 sai:-0.2 speech:1
adjust rais:0.3
administr measur:0.7 place:0.7 put:0.7
admiss admit:1.1 confess:0.7 disclos:0.7 plea:0.7 plead:0.4 reveal:0.7 sai:-0.7 settlement:0.7
admit arrest:-0.8 ask:-0.6 attack:-0.6 case:-0.6 check:0.4 come:-0.7 confess:0.9 dead:-0.6 death:-0.9 decis:0.2 die:-0.7 disclosur:0.3 enter:0.4 find:-0.7 go:-0.1 head:0.3 hear:-0.7 hit:-0.7 hospitalis:0.6 it:0.3 kill:-0.8 leav:-0.7 lose:-0.6 plead:0.7 raid:-0.6 report:-0.7 sai:-0.8 seek:0.7 send:0.3 shoot:-0.6 stai:0.3 strike:-0.7 sue:-0.6 take:-0.1 tell:-0.1 trial:-0.7 whisper:0.7
adopt pass:0.7 passag:0.7 racket:0.3
advanc offens:0.7
adventur run:0.7
affair offenc:0.3 re:0.3 scandal:0.7 scratch:0.7 tamper:0.3
affect affect:0.2 damag:0.3 destroi:0.7 destruct:0.7 disrupt:0.1 flatten:0.7 hamper:0.5 hit:0.3 interrupt:0.5 level:0.7 raze:0.7 result:0.1 sai:-0.6
aftershock aftershock:0.3 follow:0.7 quak:-0.1
agit block:0.3 choke:0.7 sieg:0.7
agre agreement:0.6 approv:-0.6 breakthrough:0.9 cartel:0.7 collus:0.7 concess:0.6 deal:1 end:-0.6 fight:-0.6 fix:0.7 kill:-0.7 pact:0.7 relent:0.7 sai:-1.1 settlement:1 sign:0.3 strike:0.1 talk:-0.6 understand:0.7
agreement approv:-0.6 cave:0.7 conclud:0.7 deal:0.7 do:0.7 end:-0.6 licens:0.3 pact:0.6 sai:-1 seal:0.7 settl:0.6 settlement:0.5 sign:0.9 strike:0.1 talk:-0.6 thi:0.7 truce:0.3
aid bailout:0.7 packag:0.3
air broadcast:0.7 program:0.7 report:0.7 segment:0.7
airlift airlift:0.3 fly:0.9 rescu:0.7 sai:-0.6
alert flag:0.7 issu:0.7 sai:-0.8 tip:0.9 warn:0.9
alleg alleg:0.3 claim:0.6 inquiri:-0.6 investig:-0.6 letter:0.7 sai:-0.9 speak:0.7 sue:-0.6 tell:0.2
allow allow:0.3 open:0.7 sai:-0.7
ambush ambush:0.3 assault:0.6 attack:0.7 open:0.4 sai:-0.6 shoot:0.1 thing:0.3
amput lose:0.7
analys examin:0.7
analysi confirm:0.4 find:-0.6 sai:-0.6 test:0.6
anger anger:0.5 enrag:0.7
announc announc:0.7 arrest:-0.8 arriv:-0.6 blink:0.7 break:-0.3 bui:-0.7 build:-0.7 call:-0.8 cancel:-0.6 charg:-0.7 close:-0.7 collaps:-0.7 come:-0.7 cut:-0.7 dead:-0.6 deal:-0.7 death:-0.9 die:-1 discoveri:-0.6 dismiss:-0.7 end:-0.6 fail:-0.7 fall:-0.8 fight:-0.7 find:-0.9 give:-0.6 go:-0.9 hit:-0.6 injur:-0.7 kill:-0.9 learn:-0.7 leav:-0.7 lose:-0.9 loss:-0.7 meet:-0.6 new:0.4 offer:-0.7 pass:-0.8 post:0.1 promis:0.1 protest:-0.7 pull:-0.6 releas:-0.7 report:-0.8 reveal:0.1 rise:-0.6 round:-0.6 sai:0.1 sale:-0.6 sell:-0.6 show:-0.6 shut:-0.6 speech:0.4 statement:0.6 strike:-0.7 take:-1 tell:-0.1 trial:-0.6 unveil:0.9 walk:-0.6 warn:-0.6 win:-0.8 work:-0.6 write:0.1
annul annul:0.1 cancel:0.7 decis:0.6 rule:0.3 take:0.7 throw:0.5 unseat:0.3 void:0.5
apolog apolog:0.5 apologis:1.2 blame:-0.6 regret:0.7 sai:-1.1 take:-0.6 video:0.7
apologis blame:-0.6 come:-0.6 contrit:0.7 deal:-0.6 die:-0.7 failur:-0.6 fall:-0.6 find:-0.6 fire:-0.7 order:-0.6 regret:0.7 releas:-0.6 sai:-0.6 sorri:0.7 take:-0.6 video:0.7
appeal appeal:0.6 arrest:-0.7 call:-0.7 challeng:0.6 complaint:0.4 convict:-0.6 decis:-0.6 end:-0.7 fin:-0.7 find:-0.8 fundrais:0.7 lodg:0.3 lose:-0.8 order:-0.7 pai:-0.7 request:0.3 rule:-0.8 sai:-1.1 sentenc:-0.6 sue:-0.7 testifi:-0.7 trial:-0.7 verdict:-0.7 win:-0.7
appear arrest:-0.7 case:0.7 charg:-0.6 come:0.4 debut:0.7 hear:0.4 outbreak:0.3 publish:0.6 sai:-0.9
applaus receiv:0.7
appli applic:0.9 sai:-0.6
applic go:0.7
appoint back:0.7 comeback:0.7 get:0.3 in:0.3 instal:0.7 lead:0.3 name:0.8 pick:0.7 promot:0.6 reappoint:0.7 resign:-0.7 return:0.3 sai:-0.9 settl:0.3 tap:0.3 turn:0.3
appreci appreci:0.3
approach flybi:0.7 offer:0.9 pass:0.3 sai:-0.6 swing:0.7
approv approv:0.6 authoris:0.3 back:0.3 confirm:0.4 decis:0.8 grant:0.7 light:0.3 nod:0.7 pai:-0.6 pass:0.6 ratif:0.7 ratifi:0.3 resign:-0.6 sai:-1.1 tell:-0.6 vote:0.6
argument blowup:0.7 spat:0.7
arm sell:0.5
arraign arraign:0.3
arrang claim:0.5
arrest arrest:0.3 arriv:-0.7 arson:-0.6 attack:-0.6 begin:-0.7 blame:-0.8 blaze:-0.7 blow:-0.6 bui:-0.8 burn:-0.9 bust:0.1 call:-1.1 cancel:-0.7 captur:0.7 catch:0.7 charg:-1.1 check:-0.7 close:-0.7 collaps:-0.8 collar:0.6 come:-0.6 confess:-0.7 convict:-1 cost:-0.6 crash:-0.7 cut:-0.7 damag:-0.6 dead:-1 death:-1 delai:-0.7 demonstr:-0.8 deni:-0.9 destroi:-0.6 detain:0.7 detent:0.3 die:-1.1 disast:-0.7 discov:-0.7 dismiss:-0.6 drag:0.7 drive:-0.8 drop:-0.7 end:-0.6 escap:-0.7 exam:-0.6 fall:-0.7 fight:-0.6 find:-1.1 fire:-1 flee:-0.9 forc:-0.7 fraud:-0.7 free:-0.8 get:-0.7 give:-0.7 go:-0.9 hand:-0.7 hear:-0.9 hit:-0.7 hold:0.5 hurt:-0.7 injur:-0.9 investig:-0.9 jail:-0.8 jump:-0.6 kill:-1.2 lead:-0.1 leak:-0.7 leav:-1.1 lift:-0.1 lock:-0.1 lose:-0.9 move:-0.7 murder:-0.9 nab:0.6 offer:-0.7 open:-0.6 oper:-0.9 order:-0.9 pai:-0.8 payment:-0.6 pick:0.5 place:0.3 postpon:-0.6 promis:-0.8 protest:-0.8 put:-0.6 question:-0.7 raid:-1 ralli:-0.6 re:0.1 receiv:-0.7 recov:-0.7 refus:-0.8 releas:-1 repair:-0.6 report:-0.7 rescu:-0.6 resign:-0.7 return:-0.8 rise:-0.6 round:0.4 rule:-0.6 run:-0.7 sai:-1.5 scheme:-0.7 search:-0.7 seiz:0.1 sell:-0.9 send:-0.6 sentenc:-1 set:-0.7 shoot:-0.8 show:-0.8 shut:-0.7 smash:-0.6 snare:0.3 start:-0.6 steal:-0.8 strike:-0.8 sue:-0.8 suspend:-0.6 sweep:-0.7 swoop:-0.2 take:-0.2 tell:-0.9 theft:-0.9 tip:-0.6 transfer:-0.6 trial:-0.9 try:-0.8 turn:-0.7 vanish:-0.7 verdict:-0.7 vote:-0.6 walk:-0.9 warn:-0.6 wound:-0.7
arriv ashor:0.7 bear:0.1 birth:0.7 call:-0.7 come:0.6 complet:0.1 deal:0.4 deliveri:0.9 deploi:0.7 deploy:0.7 die:-0.6 disembark:0.7 enter:0.5 fly:0.3 join:0.1 land:0.7 meet:-0.6 move:0.2 pai:0.4 promis:-0.7 sai:-1.1 sale:0.7 tell:-0.7 touch:0.7 touchdown:0.7 welcom:0.7
arson arson:0.4 attack:0.6 burn:-0.6 destroi:-0.6 fire:-0.2 firebomb:0.7 light:0.7 sai:-0.7 set:1 start:0.6
ashor disembark:0.7 land:0.7
ask call:-0.6 dead:-0.6 death:-0.7 demand:0.1 die:-0.6 fail:-0.7 fire:-0.6 get:-0.6 hit:-0.8 kill:-0.8 lose:-0.7 mandat:0.7 petit:0.7 request:0.8 sai:-1.2 strike:-0.6 tell:-0.9
asphalt pave:0.7
assassin die:0.4 kill:0.6 murder:0.6 slai:0.7 thi:0.7
assault attack:0.4 beat:0.7 bottl:0.7 club:0.7 die:-0.7 hit:0.4 incid:0.7 it:0.7 kill:-0.7 overrun:0.3 raid:0.4 sai:-0.8 sieg:0.7 strike:0.3 thing:0.7
assembl event:0.7 synod:0.7
assent sign:0.7
assist help:0.7 scheme:0.7
assum take:0.7
attack attack:0.2 barrag:0.1 blast:0.5 bomb:0.4 burn:-0.7 call:-0.7 captur:-0.7 carnag:0.2 catch:-0.6 charg:-0.7 claim:-0.7 close:-0.6 convict:-0.7 critic:0.4 crossfir:0.7 cyberattack:0.2 dead:-0.8 death:-1 die:-1 disord:0.7 do:0.7 drive:0.3 explos:0.4 find:-0.7 fire:-0.1 firebomb:0.3 go:0.3 gunplai:0.7 hack:0.2 hand:-0.6 have:0.7 hear:-0.7 hit:0.3 hurt:-0.6 incid:0.1 injur:-0.7 intrus:0.2 it:-0.2 kill:-0.9 knife:0.6 leav:-0.8 massacr:0.6 murder:-0.8 open:0.4 oper:-0.1 promis:-0.6 push:0.4 raid:0.1 rescu:-0.7 riot:0.4 sabotag:0.3 sai:-1.3 sentenc:-0.6 set:0.2 shoot:0.3 shootout:0.7 shot:0.7 shove:0.2 sieg:0.3 smash:0.1 stab:0.4 strike:-0.1 take:-0.4 thing:0.3 throw:-0.1 troubl:0.7 wound:-0.8
attempt coup:0.2 latest:0.7 putsch:0.7 sai:-0.8 smuggl:0.3 takeov:0.7 try:0.5
attend attend:0.3 sai:-0.7
attribut authent:0.7
auction sale:0.7
audit audit:0.3 check:0.3 review:0.6 sai:-0.7
authoris decis:0.7 light:0.7
avalanch break:0.2 slide:0.3 snowslid:0.2 tragedi:0.2
avert avoid:0.7 off:0.7
avoid evad:0.4
award award:0.1 ceremoni:0.4 gala:0.3 go:0.7 honour:0.4 land:0.7 name:0.3 order:0.5 penalti:0.7 sai:-0.7 select:0.7 win:-0.2
ax call:0.4 cancel:0.5 cut:0.7 decis:0.7 go:0.7 it:0.7 lie:0.7 pull:0.4 redund:0.4 retrench:0.7 sai:-0.6 scrap:0.7
back back:0.3 call:-0.7 clear:0.7 comeback:0.9 continu:0.7 decis:0.3 endors:0.5 re:0.7 reappoint:0.7 refund:0.7 remain:0.7 reopen:0.7 restor:0.7 result:0.7 resum:0.7 return:0.6 reunit:0.7 revers:0.7 reviv:0.7 sai:-1 u:0.7 vote:0.1
backlash outcri:0.7
bag sentenc:0.3 term:0.3
bail grant:0.4
ballot elect:0.3 round:0.4 sai:-0.7 spill:0.7 vote:0.6
ban ban:0.2 bar:0.6 block:0.3 call:-0.8 disqualif:0.3 disqualifi:0.4 embargo:0.5 end:0.2 exclus:0.6 expel:0.7 find:-0.7 ground:0.5 hit:-0.6 inaccess:0.3 lose:-0.7 loss:0.2 measur:0.4 order:0.3 outlaw:0.9 prohibit:0.8 protest:-0.6 punish:0.5 refus:0.2 restrict:0.3 sai:-1.2 sanction:0.9 shutdown:0.3 suspend:0.4 take:-0.7 win:-0.8
bang blast:0.3 blow:0.7 explod:0.7 explos:0.2
bankrupt file:0.7 insolv:0.3
bankruptci bankruptci:0.3
bar disqualifi:0.3 exclus:0.8 measur:0.7 prohibit:0.9 sai:-0.7 take:-0.6
barrag hit:0.4 launch:0.7
barricad protest:0.3
basi basi:0.3 have:0.7
batter landfal:0.2 strike:0.7
battl battl:0.1 case:0.7 clash:0.3 disput:0.7 fight:0.6 protest:0.3 riot:0.7 sai:-0.7 sue:0.3 war:0.7
battleground clash:0.5 riot:0.7 unrest:0.7
bear bear:0.3 birth:0.3 deliveri:0.3 welcom:0.3
beat beat:0.4 break:0.4 carri:0.7 choos:0.3 clinch:-0.1 club:0.7 comeback:0.7 defeat:0.8 eighth:0.7 fall:0.2 hand:0.3 incid:0.7 lose:0.4 loss:0.6 mileston:0.7 overcom:0.7 put:0.4 record:0.2 sai:-0.9 strike:0.1 top:0.7 upset:0.3 verdict:0.7 victori:0.8 walk:0.4 whip:0.7 win:0.5
becom becom:0.5 break:0.3 claim:0.7 eclips:0.7 event:0.7 make:0.4 move:0.1 pass:0.2 sai:-0.7 set:0.3 shoot:0.7 take:0.3
bee championship:0.7 competit:0.7
begin begin:0.2 call:-0.6 campaign:-0.7 death:-0.7 die:-0.8 drive:-0.6 fall:0.2 fire:-0.6 go:-0.7 investig:-0.7 kill:-0.8 launch:0.5 run:-0.7 sai:-1.1 start:0.3 strike:-0.7 take:-0.7 talk:-0.6 tell:-0.8
behind do:0.7 email:0.7 hoax:0.7 threat:0.2
believ believ:0.3
bequeath gift:0.7 leav:0.3 legaci:0.7
besieg sieg:0.7
bet gambl:0.7 wager:0.9
betray pass:0.7 sell:0.7 tip:0.7
bid bid:0.1 campaign:0.7 climb:0.7 offer:0.3 propos:0.3 run:0.7 sai:-0.7 submit:0.7
bill scheme:0.2
bind tie:0.7
birth deliveri:0.7 welcom:0.7
blacklist design:0.7 measur:0.7 sanction:0.5
blackout collaps:0.7 crash:0.7 cut:0.9 dark:0.7 fail:-0.6 fiasco:0.7 go:0.3 incid:0.7 knock:0.4 lose:0.6 lost:0.7 offlin:0.7 outag:0.5 plung:0.3 sai:-0.8 without:0.3
blame call:-0.7 collaps:-0.6 cut:-0.6 death:-0.6 detain:-0.6 die:-0.9 explan:0.7 fail:-0.8 failur:-0.7 fire:-0.6 flee:-0.6 go:-0.7 hit:-0.7 kill:-0.7 sai:-1.2 suspens:-0.6 take:-0.7 tell:-0.7
blanket dust:0.7 sandstorm:0.2 storm:0.7
blast blast:0.2 blow:0.7 bomb:0.4 burst:0.3 carnag:0.7 dead:-0.6 die:-0.6 disast:0.7 dismantl:0.7 domin:0.7 erupt:0.4 explod:0.8 explos:0.3 go:0.3 hurt:-0.6 injur:-0.6 it:0.7 kill:-0.8 liftoff:0.3 lose:-0.6 sabotag:0.3 sai:-1 set:0.4 stop:0.3 stoppag:0.7 tragedi:0.7 widen:0.7
blaze blaze:0.1 break:0.1 burn:0.2 bushfir:0.7 catch:-0.1 charg:-0.6 death:-0.7 destroi:-0.8 die:-0.8 disast:1 evacu:-0.6 fight:-0.7 fir:0.7 fire:0.6 flame:0.8 gut:-0.6 horror:0.7 incid:0.6 inferno:0.9 injur:-0.7 it:0.1 kill:-0.8 rip:0.4 sai:-1.1 start:-0.7 take:-0.6 tell:-0.7 tragedi:0.6 wildfir:0.5
bless bless:0.3
blind lose:0.7 see:0.4
blitz bust:0.7 crackdown:0.7 oper:0.9 raid:0.7 sweep:0.9 swoop:0.7
blizzard hit:0.7 snowstorm:0.5 storm:0.3 whiteout:0.3
block block:0.2 blockad:0.9 blockag:0.9 choke:0.3 decis:0.1 demonstr:0.3 disrupt:0.4 downtim:0.2 filibust:0.7 freez:0.7 go:-0.6 inaccess:0.5 loss:0.7 prohibit:0.3 protest:0.6 roadblock:0.3 rule:0.1 sai:-1.1 sieg:0.6 sit:0.7 strike:0.2 surround:0.7 veto:0.8 walkout:0.7
blockad protest:0.6 roadblock:0.7 sai:-0.6 sit:0.7
bloodbath death:0.7 kill:0.7 murder:0.2 slai:0.7 stab:0.5
bloodsh fight:0.7 riot:0.2 upris:0.7 violenc:0.7
blow blowout:0.7 bomb:0.3 burst:0.7 carnag:0.7 confess:0.7 disintegr:0.7 erupt:0.3 explod:1.1 explos:0.6 expos:0.7 hit:0.7 incid:0.7 it:0.7 kill:-0.7 lie:0.7 lose:-0.6 sai:-0.9 tragedi:0.7
blowout disintegr:0.7 incid:0.7
blunder commot:0.7 enter:0.7 flub:0.7 guess:0.7 mistak:0.9 move:0.7 raid:0.2 storm:0.7 type:0.7
boast declar:0.2
bolt hit:0.7 lightn:0.7 slip:0.7 strike:0.2 tragedi:0.7
bomb carnag:0.3 hit:0.2 it:0.1 kill:-0.7 respond:0.7 retali:0.7 sai:-0.7 strike:0.3
bombard clash:0.7 exchang:0.7 shell:0.7 trade:0.7
bonu collect:0.7
boo boo:0.1 catcal:0.5 jeer:0.4
boot dismiss:0.1 on:0.7 ouster:0.7 remov:0.3 sack:0.2 thi:0.7
borrow copi:0.3 lift:0.7 plagiar:0.7
bottl hit:0.7 it:0.7 strike:0.7
bought fall:0.7 fetch:0.7 purchas:0.7 sell:0.3
bout rematch:0.7
bow end:0.7 exit:0.7 quit:0.4 resign:-0.1 retir:0.5 sai:-0.7 toast:0.7
boycott boycott:0.3 refus:0.1 sit:0.3 standoff:0.3 strike:0.3
brak cut:0.6 damag:0.7 fail:0.3 incid:0.7 problem:0.7 sever:0.7
brawl come:0.3 fight:0.9 fraca:0.6 mele:0.7 row:0.7 scuffl:0.1
breach break:0.3 circul:0.7 collaps:0.3 cyberattack:0.6 fail:0.3 hack:0.5 intrus:0.7 leak:-0.1 rush:0.3 sai:-0.7 storm:0.4 tragedi:0.3
break break:0.4 burglari:0.7 burn:-0.1 call:-0.9 catch:-0.6 charg:-0.6 collaps:0.3 come:-0.8 confirm:-0.7 cyberattack:0.7 damag:0.3 dead:-0.7 death:-0.8 defect:0.7 demonstr:-0.7 destroi:-0.6 die:-0.8 dinner:0.7 dissolv:0.2 eclips:0.7 end:-0.7 erupt:0.7 evacu:-0.6 event:0.5 fail:0.4 fall:-0.8 fault:0.1 fight:-0.8 find:-0.6 fire:-0.1 flame:0.7 follow:-0.7 form:0.7 fractur:0.6 gather:0.4 give:-0.7 go:-0.8 groundbreak:0.7 hack:0.3 hit:-0.8 implod:0.7 incid:0.1 injur:-0.6 injuri:1.1 investig:-0.7 kill:-0.9 liquid:0.7 make:0.2 mark:-0.6 mileston:0.7 move:-0.1 order:-0.7 over:0.7 plai:-0.6 problem:0.2 protest:-0.8 put:-0.6 ralli:-0.6 record:0.3 repair:-0.6 report:-0.7 return:-0.7 sai:-1.4 schism:0.7 secess:0.7 separ:0.7 set:0.1 sever:0.3 share:0.7 show:-0.7 slide:0.7 smash:0.4 snap:0.7 snowslid:0.7 spark:0.4 split:0.5 stall:0.7 stoppag:0.4 sue:-0.6 suspend:-0.6 take:-0.1 tell:-1 throw:-0.6 touch:0.7 tragedi:0.5 trigger:0.7 turn:-0.6 unleash:0.7 win:-0.8 wind:0.4
breakdown collaps:0.6 fail:0.7 jam:0.7 stop:0.7
breakout escap:0.4 flee:0.7 free:0.7 incid:0.7 on:0.4 run:0.1 slip:0.7 spring:0.7
breakthrough concess:0.7 deal:0.4 develop:0.3 invent:0.3 relent:0.7 settlement:0.7
breakup demerg:0.7 separ:0.3 spin:0.3 split:0.7
bribe bui:0.7 hand:0.7 payment:0.7 tamper:0.7
bring bring:0.1 bu:0.7 collaps:0.6 crash:0.4 dead:-0.6 deliv:0.7 deliveri:0.7 die:-0.7 emerg:0.7 evacu:0.3 find:-0.8 glitch:0.7 go:-0.7 kill:-0.7 lower:0.7 offer:0.7 outag:0.3 pull:0.2 rescu:-0.2 resign:0.5 retriev:0.7 reunion:0.7 sai:-1.1 shambl:0.7 smuggl:0.7 sue:0.4 tell:-0.6 toppl:0.5 turn:0.4 walk:0.4
broadcast host:0.7
broken fractur:1 injur:0.7
bu evacu:0.7
buckl collaps:0.7 toppl:0.7
budget deliv:0.7
bui call:-0.7 close:-0.7 combin:0.7 deal:0.1 ensur:0.7 fall:-0.6 hand:0.4 jail:-0.6 merger:0.3 pick:0.7 purchas:0.5 refus:-0.7 rescu:0.4 sai:-1.2 sale:0.4 sell:0.3 sentenc:-0.6 snap:0.2 splurg:0.7 steal:-0.7 take:-0.7 takeov:0.4 tell:-0.8 theft:-0.6 thi:0.2 trade:0.1 transact:0.7 treat:0.7 trial:-0.7
build build:0.1 construct:1 erect:0.9 project:0.5 reconstruct:0.7 sai:-0.9 take:-0.6
bump interfer:0.7
burglari theft:0.3
buri cover:0.7 death:-0.6 die:-0.7 funer:0.7 kill:-0.7 lai:0.7 sai:-0.9 swallow:0.7 tell:-0.6 under:0.7
burial funer:1
burn burn:0.3 catch:0.2 charg:-0.6 dead:-0.6 death:-0.6 destroi:0.2 die:-0.6 find:-0.7 fire:0.3 flame:0.3 hurt:0.2 inferno:0.3 injur:0.3 it:0.5 kill:-0.8 leav:-0.6 lose:0.1 sai:-1.1 scorch:0.7 send:-0.6 take:-0.6 torch:0.8
burst collaps:0.3 empti:0.1 explod:0.7 explos:0.7 fail:0.2 ignit:0.7 outburst:0.3 overflow:0.7 ruptur:0.2 sai:-0.8 tragedi:0.3
bushfir bushfir:0.3 disast:0.7 fire:0.2
bust ceas:0.7 collaps:0.6 crackdown:0.7 demis:0.7 discoveri:0.7 enter:0.7 find:0.4 fold:0.7 intercept:0.7 oper:0.7 raid:0.7 sai:-0.6 shutdown:0.7 sweep:0.7 swoop:0.7
buyout deal:0.3 privatis:0.7 take:0.7
by contest:0.6 poll:0.6 sai:-0.6
call call:0.1 cancel:0.3 case:-0.8 catch:-0.7 charg:-0.8 claim:-0.7 close:-0.7 collaps:-0.9 come:-0.7 complain:0.3 confirm:-0.6 cross:-0.7 cut:-0.2 dead:-0.7 deal:-0.6 death:-1 decis:-0.1 defeat:-0.6 demonstr:-0.7 deni:-0.8 departur:-0.6 describ:-0.6 detain:-0.7 dial:0.7 die:-1 dismiss:-0.8 drop:-0.8 elect:-0.8 end:-0.4 fail:-0.7 fall:-0.8 fight:-0.7 file:-0.6 find:-1 fire:-0.9 flee:-0.7 follow:-0.6 get:-0.6 give:-0.8 go:-0.8 hand:-0.6 hear:-0.7 hire:-0.6 hit:-0.7 hurt:-0.6 injur:-0.6 inquiri:-0.6 investig:-0.8 kill:-0.9 lawsuit:-0.6 leav:-0.7 lift:-0.8 lose:-1.1 loss:-0.8 move:-0.8 note:-0.7 oper:-0.8 order:-0.9 pai:-0.8 pass:-0.7 promis:-0.7 protest:-0.9 pull:-0.7 put:-0.7 quit:-0.6 radio:0.3 raid:-0.7 ralli:-0.6 receiv:-0.6 refus:-0.6 reject:-0.6 releas:-0.7 remov:-0.6 request:0.4 rescu:-0.8 resign:-0.6 return:-0.7 reveal:-0.6 round:-0.6 rule:-0.7 run:-0.7 sack:-0.6 sai:-1.5 scrap:0.7 search:-0.7 sell:-0.7 send:0.4 sentenc:-0.8 set:-0.7 show:-0.7 speak:0.7 steal:-0.7 stop:-0.7 strike:-0.7 sue:-0.8 suspend:-0.7 take:-1.1 tell:-1.1 throw:-0.7 trial:-0.9 try:-0.7 turn:-0.6 urg:0.4 verdict:-0.7 victori:-0.7 visit:-0.6 vote:-0.8 walk:-0.8 welcom:-0.7 win:-1
callback campaign:0.7 recal:0.4
camino make:0.7
camp vigil:0.7
campaign campaign:0.4 drive:0.9 go:0.4 immunis:0.6 push:0.7 recal:0.4 rollout:0.3 run:0.5 sai:-0.8 vaccin:0.1
cancel cancel:0.4 decis:0.7 defer:0.7 die:-0.6 exodu:0.3 it:0.1 kill:-0.6 lift:0.3 lose:-0.6 order:-0.6 postpon:0.3 pull:0.3 quit:0.3 revers:0.7 sai:-1 scrap:0.4
candidaci run:0.7
capsiz disast:0.9 overturn:0.9 shipwreck:0.8 tragedi:0.9
captur captur:0.3 catch:0.6 charg:-0.6 detain:0.9 die:-0.7 fall:0.3 flee:-0.6 kill:-0.7 sai:-1 seiz:0.3 takeov:0.3
card dismiss:0.7 send:0.7
carnag it:0.7
carri clear:0.7 comeback:0.7 defeat:0.7 descent:0.7 eighth:0.7 evacu:0.7 fall:0.7 feat:0.7 kill:-0.7 overcom:0.7 pull:0.7 sai:-0.9 save:0.7 sweep:0.9 victori:0.4 welcom:0.7 win:0.4
cartel collus:0.7 fix:0.7
carv insert:0.7
case case:0.3 challeng:0.1 claim:-0.6 die:-0.6 disput:0.7 fight:0.3 find:-0.7 infect:0.3 investig:0.4 lawsuit:0.5 lose:-0.7 order:-0.7 outbreak:0.1 pai:-0.6 probe:0.7 proceed:0.7 prosecut:0.7 sai:-1 sue:0.8 take:0.4 tell:-0.7 trial:-0.2
cast cast:0.3 go:0.7 particip:0.7 vote:0.7
catch catch:0.2 charg:-0.7 cut:-0.6 dead:-0.8 death:-0.7 die:-0.8 explos:0.1 find:-0.7 fire:0.1 flee:-0.7 ignit:0.7 incid:0.4 injur:-0.7 it:0.4 kill:-0.8 lose:-0.6 pull:0.4 recaptur:0.1 reveal:0.4 run:-0.7 sai:-1.2 search:-0.6 stori:0.7 take:-0.8 tell:-0.6
caus caus:0.3 collaps:-0.6 death:-0.8 die:-0.7 diseas:0.3 find:-0.7 go:-0.6 hit:-0.6 kill:-0.7 report:-0.8 sai:-1.1
cave cave:0.3 close:-0.6 collaps:0.4 come:0.7 deal:0.3 do:0.7 failur:0.7 fall:0.1 give:0.7 open:0.7 settl:0.7 strike:0.7 subsid:0.7
ceas collaps:0.3 demis:0.7 fold:0.7 shutdown:0.7
ceasefir paus:0.7 truce:0.3
celebr festiv:0.7 parti:0.7 sai:-0.7
censur rebuk:0.3 resolut:0.3
ceremoni ceremoni:0.3 event:0.9 gala:0.7 perform:0.7 ring:0.7 sai:-0.7 wed:0.7
chain lock:0.7
challeng contest:0.4 fight:0.1 file:0.7 lose:-0.7 move:0.3 object:0.7 petit:0.7 sai:-0.7 sue:0.3 win:-0.6
championship competit:0.7
chang chang:0.2 cut:0.4 drive:-0.6 elimin:0.7 issu:0.7 lose:-0.6 lower:0.7 plea:0.7 plead:0.3 renam:0.3 rewrit:0.9 sai:-1 scrap:0.7 shift:0.7 swing:0.7 switch:0.8 tell:-0.7 upgrad:0.3
char wreck:0.7
charg charg:0.5 claim:-0.7 convict:-0.6 dead:-0.7 death:-0.9 demonstr:-0.6 deni:-0.8 detain:-0.6 die:-1 dismiss:-0.7 file:0.1 find:-0.8 fire:-0.9 fraud:-0.6 go:-0.6 hear:-0.7 hike:0.7 hit:-0.7 hold:-0.8 homicid:0.3 increas:0.3 indict:0.7 injur:-0.8 investig:-0.7 kill:-1 leav:-0.8 lift:0.3 lose:-0.8 move:-0.1 murder:-0.4 pai:-0.7 protest:-0.6 put:-0.6 rais:0.1 releas:-0.7 sai:-1.3 set:-0.6 shoot:-0.7 show:-0.6 suspend:-0.6 take:-0.9 tell:-0.9 trial:-0.7 try:-0.6 wound:-0.6
chariti distribut:0.7 event:0.7 giveawai:0.3
cheaper cut:0.3 eas:0.7 lower:0.7 move:0.3 reduct:0.3
cheat con:0.7 decept:0.1 fake:0.3 falsifi:0.7 fraud:0.3 misconduct:0.7 racket:0.3 relai:0.3 rig:0.3 ruse:0.3 sai:-0.7 scheme:0.6
check check:0.3 death:-0.6 decis:0.2 enter:0.4 go:0.3 head:0.4 inspect:0.8 it:0.1 kill:-0.7 placement:0.3 run:0.4 sai:-0.9 screen:0.7 seek:0.7 stai:0.4
cheer sai:-0.6
choic name:0.7 nomin:0.2 pick:0.7
choke sieg:0.7
choos choos:0.3 clinch:0.7 elect:0.4 name:0.4 pick:0.4 select:0.6 victori:0.4
circul leak:0.2
cite sai:-0.5 ticket:0.7 vote:-0.7
claim claim:0.4 dead:-0.6 die:0.1 dismiss:-0.6 find:-0.8 fire:-0.6 inquiri:-0.6 investig:-0.7 kill:-0.2 lawsuit:0.2 murder:0.4 pai:-0.7 raid:-0.6 rais:-0.7 sai:-1.1 settl:-0.7 shoot:-0.4 slai:0.4 strike:0.1 sue:0.1 take:-0.1 tell:-0.7 trial:-0.6
clash clash:0.1 demonstr:-0.1 exchang:0.4 fight:0.5 protest:-0.2 riot:0.5 sai:-0.8 shell:0.7 skirmish:0.7 trade:0.4 unrest:0.3 violenc:0.9 which:0.2
clean disinfect:0.3 heist:0.4 raid:0.7 robberi:0.7 scrub:0.7 theft:0.7
clear deforest:0.7 evict:0.7 exoner:0.7 kill:-0.6 oper:0.3 pai:0.4 raid:0.7 revers:0.7 sai:-1
clemenc decis:0.7 gestur:0.7 get:0.7 on:0.7 pardon:0.5
climb escap:0.4 sai:-0.8
climbdown drop:0.7 scrap:0.3 u:0.7 withdraw:0.7
clinch clinch:0.5 lock:0.7 reach:0.4 secur:0.4 select:0.3 titl:0.7 triumph:0.7 victori:0.3 win:0.3
clone clone:0.1 imit:0.5
close closur:0.6 collaps:-0.2 complet:0.9 cut:-0.7 death:-0.8 die:-0.4 end:-0.7 fail:-0.7 failur:0.1 fall:-0.8 find:-0.6 fire:-0.7 fix:0.7 go:-0.7 hear:-0.6 kill:-0.8 laps:0.4 meet:-0.6 mill:0.2 offer:-0.6 plug:0.7 reject:-0.7 reopen:-0.8 resolv:0.7 retreat:0.7 sai:-1.3 seal:0.3 seiz:0.7 shut:0.7 shutdown:0.3 shutter:0.7 stop:-0.6 storm:-0.7 strike:-0.7 thi:0.5 warn:-0.6
closur collaps:-0.7 death:-0.8 die:-0.2 disband:0.7 dissolut:0.7 dissolv:0.2 fire:-0.6 go:0.2 kill:-0.9 reopen:-0.8 sai:-1.1 seal:0.9 shut:1.2 shutdown:0.6 storm:-0.6 thi:0.3
cloudburst thunderstorm:0.7
club incid:0.7 strike:0.3
cluster outbreak:0.5
collaps collaps:0.1 crumbl:0.7 crumpl:0.7 cut:0.1 dead:-0.7 death:-0.9 demis:0.3 deni:-0.6 die:-0.9 disast:0.2 downfal:0.3 end:-0.6 enter:0.4 fail:0.3 failur:0.5 faint:0.9 fall:0.5 fiasco:0.3 find:-0.9 flatten:0.7 fold:0.3 give:0.3 go:0.5 halv:0.7 hear:-0.6 implod:0.7 insolv:0.6 kill:-1 leak:-0.6 leav:-0.3 lose:0.1 negoti:-0.6 on:0.2 open:-0.2 oper:-0.6 outag:0.1 plung:0.2 pull:-0.6 rescu:-0.8 rise:-0.7 rockfal:0.1 rout:0.7 rule:0.1 sai:-1.3 scare:0.7 search:-0.6 seiz:0.3 show:-0.6 shut:-0.8 shutdown:0.1 slide:0.7 snap:0.4 stai:0.3 strike:-0.8 stroke:0.7 subsid:0.2 suspend:-0.6 take:-0.7 talk:-0.7 tell:-0.7 toppl:0.6 tragedi:0.3 trial:-0.6 walk:-0.7
collect deliveri:0.7 drive:0.7 fill:0.7 give:0.4 go:-0.6 ic:0.7 load:0.7 payout:0.9 rais:0.3 reward:0.7 sai:-0.9 whip:0.7
collid collid:0.3 collis:0.3 crash:0.6 drive:0.3 event:0.7 hit:0.3 impact:0.9 incid:0.3 it:0.7 merger:0.2 run:0.7 sai:-0.6 smash:1
collis crash:0.4 drive:0.3 hit:0.6 impact:0.1 incid:0.7 it:0.6 pile:0.5 plough:0.7 run:0.6 sai:-0.9 smash:0.6 strike:0.7
collus fix:0.7
coma coma:0.3
comb look:0.7 oper:0.7 search:0.3
combin deal:0.7 merger:0.3
come crash:-0.1 cut:-0.6 dead:-0.6 deal:-0.6 death:-0.8 die:-0.8 end:-0.6 enter:0.3 fail:-0.6 failur:0.2 fall:0.3 fight:-0.6 find:-0.8 fire:-0.6 fraca:0.7 get:-0.9 go:-0.8 hand:0.7 handov:0.7 hear:-0.8 hit:-0.7 inherit:0.7 kill:-0.9 land:0.2 landfal:0.3 leav:-0.8 mishap:0.7 near:0.4 open:-0.6 order:-0.7 post:0.4 pull:-0.7 put:-0.6 ralli:-0.6 reconnect:0.7 releas:-0.7 repatri:0.7 restitut:0.7 restor:0.4 retak:0.7 return:0.4 rise:-0.6 sai:-1.3 scuffl:0.7 statement:-0.6 steal:-0.6 stop:-0.6 strike:-0.7 take:-0.8 talk:-0.7 tell:-1 visit:0.3 work:-0.6
comeback defeat:0.3 eighth:0.7 fall:0.7 overcom:0.7 re:0.7 reappoint:0.7 return:0.5 reunit:0.7 victori:0.7 win:0.4
commiss order:0.7
commit pledg:0.7 promis:0.7
commot raid:0.2 storm:0.7
commun commun:0.3 telecom:0.6 traffic:0.4
compens pai:0.6 payment:0.9 payout:0.7 sai:-0.7
competit contest:0.4
complain complaint:1 sai:-0.9 speak:0.4
complaint file:0.7 lodg:0.4 sai:-0.7 speak:0.7 sue:0.4
complet feat:0.7 sai:-0.8 swim:0.7 walk:0.1
compos write:0.7
compromis strike:0.7
con fraud:0.3 scheme:0.7
conceal cover:0.9 hide:1 leav:0.7
conced concess:0.9 tell:0.4
concert gig:0.3 show:0.7
concess offer:0.7 relent:0.7 tell:0.7
conclud determin:0.7 find:0.3 sai:-0.8 sign:0.7
conclus find:0.7
condemn sai:-0.7
confer meet:0.7
confess confess:0.6 lie:0.7 sai:-0.7 tell:0.5
confirm confirm:0.7 dead:-0.6 death:-0.6 die:-0.7 end:-0.6 find:-0.6 go:-0.8 kill:-0.6 lose:-0.7 name:-0.6 report:-0.7 sai:-0.1 statement:0.6 take:-0.8 talk:0.4 tell:-0.2 vote:0.3
confisc sai:-0.7 seiz:1.2 take:0.5
conflict disput:0.7 fight:0.9 war:0.9
connect connect:0.2 fail:0.4 servic:0.3 telecommun:0.7
construct project:0.7 sai:-0.6
consult scienc:0.7
contamin contamin:0.3
contest elect:0.3 fight:0.7 poll:0.4 race:0.7 sai:-0.9 victori:-0.6 win:-0.6
continu remain:0.3 resum:0.7 sai:-0.7
contract deal:0.7 order:0.3 purchas:0.7
convict convict:0.4 dead:-0.6 death:-0.8 die:-0.8 find:0.4 get:-0.6 hear:-0.6 investig:-0.7 jail:-0.6 judgment:0.7 kill:-0.9 leav:-0.7 murder:-0.8 report:-0.7 sai:-1.1 secur:0.2 sentenc:-0.2 shoot:-0.7 take:-0.7 tell:-0.6 testifi:-0.7 trial:-0.9 verdict:0.7 walk:-0.6
cook cook:0.3 inflat:0.7 sai:-0.6 scheme:0.7
cool fit:0.7 instal:0.7 work:0.7
copi copi:0.3 download:0.9 infring:0.7 lift:0.1 plagiar:0.3 steal:0.7 theft:0.7
cost hit:0.4 sai:-1 strike:-0.6
count count:0.3 lose:-0.6 sai:-0.6 talli:0.7
counterclaim countersu:0.7
countersu countersuit:0.7
coup latest:0.2 putsch:0.2 takeov:0.2 try:0.4
court try:0.7
cover hide:0.9 sai:-0.6 withhold:0.7
crack fractur:0.7 sai:-0.7
crackdown offens:0.7 oper:0.7 raid:0.7 sweep:0.7 swoop:0.7
crash crash:0.2 die:-0.8 drive:0.1 drop:-0.1 fail:-0.6 failur:-0.6 fall:-0.2 fiasco:0.7 fire:-0.7 flee:-0.7 freefal:0.7 glitch:0.7 go:0.3 hit:0.1 hurt:-0.6 impact:0.7 injur:-0.7 it:0.4 kill:-0.8 leav:-0.6 lose:0.4 meltdown:0.7 mishap:0.3 outag:0.8 overturn:0.1 plough:0.7 plung:0.5 ram:0.4 resign:-0.6 run:0.3 sai:-1.2 shambl:0.7 smash:0.7 strike:0.7 suspens:-0.6 take:-0.8 tell:-0.8 toppl:0.4 wipeout:0.7
crazi ill:0.7 insan:0.7 lunaci:0.7
creat scatter:0.7
credit sai:-0.7
crime slaughter:0.7
crisi dry:0.7 outag:0.7 without:0.7
criticis sai:-0.6
cross cross:0.2 defect:0.3 escap:0.7 flee:0.3 incurs:0.4 influx:0.7 intrus:0.3 journei:0.3 jump:0.7 land:0.1 on:0.3 sai:-0.9 score:0.7 switch:0.4 touchdown:0.7 try:0.3 voyag:0.7 wander:0.3
crossfir crossfir:0.3 gunplai:0.7 shoot:0.4 shootout:0.7
crown receiv:0.3 result:0.7 titl:0.7 win:0.3
cruis expedit:0.3 stop:0.4 stoppag:0.7 voyag:0.7 win:0.3
crumbl flatten:0.7
crumpl faint:0.7 scare:0.7
crunch work:0.7
crush disast:0.7 foil:0.7 kill:-0.2 perish:0.2 put:0.7 sai:-0.6 scrambl:0.2 stamped:0.3 surg:0.2 tragedi:0.6
cull cut:0.3 destroi:0.3 elimin:0.7 redund:0.7
cup race:0.7
cut cut:0.5 damag:0.8 dark:0.9 delet:0.7 die:-0.8 disabl:0.7 drop:-0.1 edit:0.7 elimin:0.3 fail:-0.2 fall:-0.7 find:-0.7 fire:-0.7 go:0.1 hit:-0.8 inaugur:0.7 incid:0.1 it:0.3 kill:-0.8 leav:-0.8 lie:0.7 lift:-0.7 lose:-0.4 lower:0.5 move:-0.3 outag:0.5 problem:0.5 promis:-0.6 ration:0.3 redund:0.1 releas:0.1 repair:-0.6 restor:-0.7 resum:-0.6 retrench:0.7 round:0.1 ruptur:0.7 sai:-1.3 send:-0.6 sever:0.8 shorten:0.7 shut:0.4 storm:-0.7 strand:0.7 strike:-0.7 suspend:-0.7 take:0.1 tell:-0.7 withdraw:0.7
cyberattack hack:0.6 intrus:0.7
cyclon cyclon:0.3 dalisai:0.7 halima:0.7 on:0.7 storm:0.1 tempest:0.7 typhoon:0.2
dai start:0.7
dalisai on:0.7 storm:0.3 typhoon:0.2
damag damag:0.8 destroi:0.6 destruct:0.4 devast:0.9 fail:0.3 fault:0.3 flatten:0.4 go:0.1 gut:0.7 incid:0.3 injur:-0.6 it:-0.6 kill:-0.6 leav:-0.6 level:0.4 problem:0.5 raze:0.7 repair:-0.7 rip:0.7 sai:-1.1 sever:0.9 shred:0.7 twist:0.7 wreck:0.9
danc danc:0.3 sai:-0.6
dangl ordeal:0.7 trap:0.3
dark outag:0.3
daub vandal:0.3
deactiv switch:0.7
dead dead:0.7 death:0.7 declar:-0.6 die:0.7 disast:-0.8 drown:0.5 end:-0.2 execut:0.7 explos:-0.6 fail:-0.6 failur:-0.7 fall:-0.7 fight:-0.7 find:-0.9 fire:-0.8 go:0.1 gun:0.7 hang:0.7 hit:-0.8 hurt:-0.7 injur:-0.9 investig:-0.6 jump:-0.6 kill:0.7 lead:-0.6 leak:-0.6 leav:-0.3 life:0.4 lose:0.1 massacr:0.7 murder:0.2 open:-0.6 pai:-0.6 pass:0.6 perish:0.8 promis:-0.6 pull:-0.7 raid:-0.6 report:-0.7 rescu:-0.9 return:-0.7 run:-0.6 sai:-1.4 search:-0.7 seiz:0.4 shoot:-0.7 sink:-0.6 strike:-0.7 suicid:0.7 suspend:-0.7 take:-0.8 tell:-0.9 toll:0.7 tragedi:-0.6 trial:-0.6 turn:-0.7
deadlock fail:0.7 impass:0.7 split:0.7
deal deal:0.3 do:0.3 end:-0.7 handov:-0.6 join:0.3 learn:-0.6 licens:0.3 merger:0.3 move:0.3 negoti:-0.7 pact:0.3 pick:0.4 pickup:0.7 privatis:0.3 purchas:0.6 reach:0.1 report:-0.6 rescu:0.7 sai:-1.2 sale:0.6 save:0.7 seal:0.3 sell:0.4 send:0.4 settl:0.6 settlement:0.6 shake:0.1 sign:0.5 snap:0.4 strike:-0.1 swap:0.5 take:-0.2 takeov:0.4 talk:-0.7 tell:-0.6 thi:0.4 trade:-0.2 win:-0.6
death death:0.4 deceas:0.7 declar:-0.7 deni:-0.7 die:0.9 drive:-0.7 drown:0.6 end:-0.2 evacu:-0.7 execut:0.7 fail:-0.7 failur:-0.7 fall:-0.9 fatal:0.6 fight:-0.7 find:-1.1 fire:-0.9 forc:-0.6 free:-0.7 funer:-0.6 give:-0.7 go:-0.7 gun:0.4 hear:-0.8 hit:-0.9 hold:-0.8 hurt:-0.8 injur:-0.9 inquiri:-0.8 investig:-0.9 it:-0.1 kill:0.6 late:0.7 lead:-0.8 learn:-0.7 leav:-0.3 lose:-0.1 loss:-0.1 murder:0.3 name:-0.6 on:-0.6 open:-0.8 order:-0.8 outbreak:-0.6 pai:-0.7 pass:0.3 perish:0.7 promis:-0.6 protest:-0.6 put:0.1 raid:-0.7 reach:-0.6 recov:-0.6 releas:-0.8 report:-0.7 rescu:-0.9 return:-0.7 reveal:-0.7 run:-0.7 sai:-1.5 save:-0.7 search:-0.7 send:-0.6 sentenc:-0.8 shoot:-0.4 show:-0.7 shut:-0.7 slai:0.4 slain:0.7 slip:0.7 stab:0.3 start:-0.7 stop:-0.6 storm:-0.8 strike:-0.3 suicid:0.7 take:-0.2 tell:-1.1 testifi:-0.7 toll:0.7 tragedi:-0.6 trial:-0.8 try:-0.6 turn:-0.7 visit:-0.6 walk:-0.6 warn:-0.6 wound:-0.7
debat debat:0.4 face:0.3 session:0.7 showdown:0.7
debut launch:0.7 trade:0.7
decamp move:0.7
deceas kill:0.7 lose:0.7
decept fraud:0.4 mislead:0.7 pass:0.7 relabel:0.7 rig:0.7 work:0.7
decid decid:0.4 decis:0.3 desir:0.7 final:0.5 it:0.3 sai:-0.7
decis decis:0.1 declar:0.7 defeat:0.7 desir:0.5 enter:0.2 expel:0.3 expuls:0.3 find:0.4 get:0.4 give:-0.6 grant:0.4 head:0.2 hear:-0.6 it:0.6 judgment:1 kick:0.7 lift:0.4 light:0.7 loss:0.7 move:0.2 on:0.7 order:0.5 pardon:0.3 prohibit:0.7 pull:0.4 rule:0.8 sai:-1.1 sink:0.7 stai:-0.1 sue:-0.8 trial:-0.6 unseat:0.7 verdict:1 veto:0.7 void:0.7 vote:0.5 warrant:0.7 win:0.2
declar declar:0.4 die:-0.6 end:0.3 expel:0.3 expuls:0.3 impos:0.7 kick:0.7 kill:-0.7 measur:0.7 mistrial:0.7 move:0.7 offici:0.7 sai:-0.9
declin fall:0.3 refus:0.7 sai:-0.6
deduct dock:0.9
default default:0.1 miss:0.5 stop:0.3
defeat defeat:0.4 derbi:0.3 eighth:0.7 fail:0.4 fall:0.3 give:-0.6 humili:0.3 it:0.4 judgment:0.7 knife:0.7 lose:0.8 loss:0.4 match:0.1 no:0.4 overcom:0.7 reject:0.4 remov:0.7 roll:0.7 rule:0.1 sai:-0.9 setback:0.7 sink:0.9 tell:-0.6 thrash:0.1 top:0.7 turn:0.3 upset:0.7 victori:1 vote:-0.6 win:0.4
defect desert:0.3 jump:0.3 run:0.7 stai:0.3 switch:0.3
defend defend:0.3 keep:0.7 retain:0.9 sai:-0.8
defer postpon:0.3
defraud scam:0.2 scheme:0.7
defrock expel:0.3 strip:0.3
delai delai:0.3 interrupt:0.7 oper:-0.6 postpon:1.1 reschedul:0.7 sai:-1 sit:-0.6 slip:0.5
deliber talk:0.7
deliv deliv:0.3 die:-0.7 handov:0.7 issu:0.7 move:0.4 oper:0.4 pass:0.7 payment:0.4 receiv:0.3 releas:0.7 run:0.3 sai:-0.9 shipment:0.7
deliveri load:0.7 sai:-0.7 servic:0.7 welcom:0.7
delug fall:0.7 flood:0.4 rain:0.3
demand demand:0.3 die:-0.6 request:0.1 sai:-1
demerg separ:0.3 spin:0.3 split:0.7
demis fold:0.7 shutdown:0.7
demo demonstr:0.7
democraci democraci:0.3
demolish demolit:0.7 destroi:0.7 tear:0.7
demonstr demonstr:0.3 detain:-0.7 die:-0.7 fire:-0.8 kill:-0.7 leav:-0.6 march:0.5 on:0.4 protest:0.8 ralli:0.3 sai:-1.1 take:-0.7 turmoil:0.7 unrest:0.6 which:0.7
demot drop:0.7 strip:0.7
deni deni:0.3 denial:1 die:-0.8 dismiss:-0.8 find:-0.7 fire:-0.8 fraud:-0.6 hear:-0.7 inquiri:-0.8 investig:-0.7 keep:0.3 kill:-0.9 lie:0.4 plead:0.3 publish:-0.6 refus:0.4 resign:-0.8 sai:-1.3 seiz:-0.6 shoot:-0.6 strike:-0.6 sue:-0.7 take:-0.9 tell:-0.7
denial plead:0.3
departur fly:0.4 go:0.1 leav:0.4 lose:-0.6 quit:0.6 resign:0.7 sai:-1 set:0.9 take:0.2 walk:0.3
deploi deploy:0.7 land:0.7
deploy land:0.7 send:0.6
deport expel:0.7 flight:0.2 fly:0.2 oper:0.2 send:0.2
derail derail:0.1 jump:0.5 mishap:0.5 slip:0.7 tragedi:0.5
derbi humili:0.7 lose:0.7 match:0.7 thrash:0.7
descend reach:0.7
descent down:0.7 feat:0.7 rescu:0.1 save:0.7
describ lose:-0.6 sai:-0.2
desert stai:0.7
design design:0.3 measur:0.4 sai:-0.6 sanction:0.5
desir it:0.3
destroi destroi:0.6 destruct:0.7 devast:0.9 die:-0.8 down:0.7 fire:-0.9 flatten:0.4 go:0.7 gut:1 intercept:0.4 kill:-0.7 level:0.7 lose:0.4 loss:0.8 lost:0.7 raze:0.9 reduc:0.7 rip:0.9 ruin:0.7 sai:-1.1 shoot:0.3 wash:0.7 wreck:0.4
destruct flatten:0.9 level:0.9 raze:0.7 wreck:0.7
detain detent:0.5 die:-0.7 drag:0.3 find:-0.7 fire:-0.7 grab:0.7 hold:0.8 investig:-0.7 kill:-0.8 leav:-0.7 lose:-0.6 nab:0.7 oper:-0.7 order:-0.8 pick:0.9 protest:-0.6 raid:-0.6 re:0.3 recov:-0.6 reject:-0.6 sai:-1.2 seiz:0.2 take:-0.1 tell:-0.7
detect detect:0.3 discoveri:0.7 find:0.3 observ:0.5 pick:0.5 record:0.5 sai:-0.7
detent hold:0.7 sai:-0.7 seiz:0.4 swoop:0.7
determin find:0.7
dethron lose:0.7 punish:0.7 remov:0.7
devast devast:0.3 go:0.7 rip:0.7
develop invent:0.7
devolv snowbal:0.7 turn:0.7
diagnos diagnosi:0.7
die die:0.3 disast:-0.7 dismiss:-0.6 drive:-0.7 drop:-0.6 end:-0.3 escap:-0.7 evacu:-0.8 explos:-0.6 fail:-0.8 failur:-0.3 fall:-0.3 fatal:0.5 fight:-0.7 file:-0.6 find:-1.1 fire:-1 flee:-0.8 free:-0.8 funer:-0.8 give:-0.7 go:-0.5 halt:-0.7 hand:-0.6 hear:-0.7 hit:-1 hold:-0.6 hurt:-0.7 injur:-1 inquiri:-0.8 investig:-0.8 it:-0.1 kill:0.6 late:0.5 lead:-0.8 learn:-0.7 leav:-0.3 lift:-0.7 lose:0.3 loss:0.3 move:-0.8 murder:0.4 on:-0.7 open:-0.8 oper:-0.7 order:-0.9 outbreak:-0.7 pai:-0.8 pass:0.4 perish:0.6 prais:-0.6 promis:-0.7 protest:-0.7 push:-0.6 put:-0.7 raid:-0.7 reach:-0.6 refus:-0.6 releas:-0.9 reopen:-0.8 report:-0.7 rescu:-0.8 return:-0.7 reveal:-0.7 rise:-0.8 run:-0.9 sai:-1.6 search:-0.8 sentenc:-0.7 set:-0.7 shoot:-0.6 show:-0.7 shut:-0.3 slai:0.6 start:-0.8 stop:-0.7 storm:-0.8 strike:-0.3 succumb:0.7 sue:-0.6 suffer:-0.6 surg:-0.6 suspend:-0.7 suspens:-0.6 take:-1 talk:-0.6 tell:-1 test:-0.6 toll:0.7 tragedi:-0.6 trial:-0.8 try:-0.7 turn:-0.7 visit:-0.7 walk:-0.7 warn:-0.6 widow:0.7 wound:-0.8
dig dig:0.3 excav:0.9 sai:-0.7 save:0.4 search:0.5 tunnel:0.7 unearth:0.1
dinner event:0.7 function:0.7 gather:0.7 share:0.7
direct direct:0.4 get:0.3 helm:0.5 injunct:0.7 order:1 rule:0.7 sai:-0.8 sign:0.5 take:-0.1
disabl fiasco:0.7 immobil:0.7 knock:0.7 paralys:0.7
disappear drop:0.7 flee:0.3 leav:0.7 vanish:0.4
disarma hand:0.7 handov:0.7 lai:0.7
disast dzud:0.2 earthquak:0.3 erupt:0.7 explod:0.9 explos:0.1 fall:0.2 fire:0.3 flood:0.3 give:0.6 go:0.7 inferno:0.7 inund:0.7 kill:-1 leav:-0.6 mainshock:0.7 mudslid:0.7 on:0.4 overturn:0.4 quak:0.2 rescu:-0.7 sai:-1 sank:0.7 search:-0.6 shake:0.7 shipwreck:0.5 sink:0.3 stamped:0.2 strike:0.7 tragedi:1 tremor:0.7
disband dissolut:0.7 dissolv:0.2
discharg sai:-0.6
disclos disclosur:0.7 reveal:0.9 sai:-0.4 specifi:0.7 undisclos:0.3 unknown:0.7
disclosur hand:0.7 sai:0.2
discov discov:0.2 discoveri:0.3 find:0.8 found:0.3 haul:0.7 kill:-0.6 notic:0.3 on:0.3 sai:-0.9 spot:0.3 strike:0.7 stumbl:0.4 take:-0.6 unearth:0.3
discoveri discoveri:0.3 find:0.6 haul:0.4 intercept:0.7 notic:0.9 sai:-0.8 spot:0.9 trace:0.7
discuss meet:0.7 negoti:0.4 sai:-0.6
diseas diseas:0.3
disembark land:0.7
disguis disguis:0.3 dress:0.7 pose:0.7
disintegr incid:0.7
dismantl domin:0.7 set:0.7 stop:0.7 stoppag:0.7
dismiss dismiss:0.2 dump:0.9 end:-0.6 exit:0.9 fall:-0.6 find:-0.7 fire:0.8 investig:-0.7 lose:-0.8 loss:0.3 on:0.1 oust:0.8 out:0.7 protest:-0.6 refus:-0.6 remov:0.4 sack:0.9 sai:-1.1 send:0.7 show:0.2 sue:-0.7 take:-0.8 tell:-0.6 thi:0.1 throw:0.6 vote:-0.8 win:-0.8
disord riot:0.7 troubl:0.7
displac drive:0.7 homeless:0.4 uproot:0.7
displai exhibit:0.7
disput fight:0.7 row:0.7 sai:-0.6 sue:0.3
disqualifi exclus:0.7 rule:0.3 throw:0.3
disrupt disrupt:0.4 downtim:0.2 go:0.4 hamper:0.4 hit:0.4 incid:-0.7 interrupt:0.4 knock:0.4 lose:0.1 loss:0.4 meltdown:0.7 outag:0.2 sai:-0.7 slow:0.7 sluggish:0.7
dissolut dissolv:0.3 divorc:0.5
distribut event:0.7 giveawai:0.3 hand:0.3
disturb riot:0.7 violenc:0.7
ditch ditch:0.1 incid:0.5 land:0.5
divers divert:0.7 land:0.3
divert embezzl:0.7 fraud:0.7 land:0.3 loot:0.7 rerout:0.7 sai:-0.7 send:0.7 siphon:0.7 take:0.7 theft:0.7 transfer:0.7
divorc divorc:0.1
do elect:0.2 email:0.7 end:0.4 hoax:0.7 push:0.7 rerun:0.7 resign:0.2 sai:-0.7 settl:0.7 shove:0.2 shut:0.7 strike:0.4 threat:0.2 vote:0.1
doctor falsifi:0.7
dodg evad:0.7
domin set:0.7 stop:0.4 stoppag:0.4 sweep:0.7 win:-0.1
donat gift:0.5 give:0.4 rais:0.7 receiv:0.3 sai:-0.7
doubl feat:0.4 hike:0.7 hit:0.4 it:0.7 rais:0.7 sai:-0.8 surg:0.3
down intercept:0.7 offlin:0.4 releg:0.7 sai:-0.7 shoot:0.3 slump:0.7
downfal fall:0.7 leav:0.7 toppl:0.7
downgrad slash:0.7
downhil race:0.3
download steal:0.7 theft:0.7
downpour rain:0.9 storm:0.9
downtim downtim:0.1 loss:0.2 outag:0.3
downturn dry:0.7
draft pick:0.4
drag plough:0.7
drain empti:0.7 move:0.7 rug:0.7
draw game:0.7
dress dress:0.3 pose:0.7
drill drill:0.2 encircl:0.5 exercis:0.2 extract:0.2 game:0.5 manoeuvr:0.5 practis:0.7 punctur:0.7 sai:-0.8 sink:0.2 those:0.2
drive drive:0.2 get:0.4 go:0.4 guid:0.5 heist:0.4 hit:0.2 immunis:0.7 incid:0.4 investig:-0.7 kill:-0.7 lead:0.4 leav:0.1 lose:-0.7 loss:0.4 massacr:0.7 move:-0.1 open:0.3 plough:0.7 push:0.3 raid:-0.1 ralli:0.4 ram:0.5 report:-0.6 rollout:0.3 sai:-1.1 shot:0.7 steal:0.2 take:-0.7 tell:-0.6 theft:0.2 transfer:0.5 transport:0.3 trip:0.7 will:0.7
drop end:-0.6 fall:0.4 find:-0.7 freefal:0.3 lime:0.7 lose:-0.7 plung:0.5 pull:0.4 remov:0.2 sai:-1.2 scrap:0.3 shelv:0.7 slip:0.3 slump:0.7 stop:0.4 sue:-0.7 take:-0.6 tell:-0.6 toast:0.3 turn:0.4 u:0.7 victori:-0.6 win:-0.7 withdraw:0.3
drought drought:0.1 dry:0.4 spell:0.4
drown kill:0.4 lose:0.1 perish:0.3 rescu:-0.7 sai:-0.8 sink:-0.6
drub overturn:0.7 snatch:0.7 take:0.3 victori:0.7
dry outag:0.6 sai:-0.6 shutdown:0.4 without:0.7
dump dump:0.3 exit:0.7 fire:0.5 leak:0.4 oust:0.7 out:0.7 publish:0.7 sai:-0.8 snowfal:0.7
dust sandstorm:0.2 storm:0.7
duti impos:0.3 measur:0.7 slap:0.7 tariff:0.3
dzud on:0.2 winter:0.2
earn haul:0.7 storm:0.7
earthquak earthquak:0.3 mainshock:0.3 quak:0.6 rock:0.3 sai:-0.7 shake:0.4 strike:-0.1 temblor:0.3 tremor:0.4
eas lift:0.3 lower:0.7 reduct:0.3 sai:-0.7
eat lunch:0.3 meal:0.7
eclips event:0.7 make:0.7 move:0.3 pass:0.7 set:0.5
edit race:0.7
effort tackl:0.7
eighth fall:0.7 overcom:0.7 victori:0.7 win:0.6
elect elect:0.4 end:-0.7 investitur:0.2 leav:-0.6 lose:-0.8 pick:0.4 poll:0.3 quit:-0.6 race:0.3 rerun:0.2 resign:-0.7 sai:-1.1 swear:-0.6 take:-0.7 tell:-0.7 triumph:0.7 victori:-0.1 vote:0.4 win:-0.1
elev promot:0.5 rise:0.7
elimin exit:0.7 issu:0.7 redund:0.7
email hoax:0.7 messag:0.7 threat:0.2
embargo measur:0.7 prohibit:0.7
embezzl fraud:0.9 funnel:0.7 siphon:0.3 steal:0.7 take:0.7 transfer:0.7 vanish:0.7
emerg sai:-0.6
empti fall:0.4 outburst:0.7 vacanc:0.7
encircl exercis:0.3 game:0.7 manoeuvr:0.7
end end:0.3 exit:0.3 fail:-0.6 fall:-0.7 find:-0.9 fire:-0.6 investig:-0.7 kill:-0.8 learn:-0.6 leav:-0.7 lose:-0.9 mistrial:0.7 name:-0.6 on:-0.6 open:-0.6 order:-0.7 pass:-0.2 promis:-0.6 protest:-0.7 releas:-0.6 retir:0.5 sai:-1.3 send:-0.6 shut:0.1 stoppag:-0.6 strike:-0.8 sue:-0.7 take:-0.8 tell:-0.7 vote:-0.8 walkout:-0.6 win:-0.6
endang endang:0.3
endors endors:0.1 recommend:0.3
enter enter:0.4 go:0.4 head:0.4 incurs:0.3 it:0.3 mistak:0.7 placement:0.7 reach:0.6 roll:0.7 sai:-0.9 seek:0.7 stai:0.3 strai:0.7 type:0.7
enthron instal:0.7
epidem epidem:0.1 outbreak:0.3 surg:0.7 wave:0.5
episod grip:0.7 heat:0.7 heatwav:0.3 scorcher:0.7
erect put:0.7
error mistyp:0.7
erupt erupt:0.3 explod:0.7 explos:0.4 sai:-0.6
escal increas:0.7 step:0.3
escap escap:0.4 evacu:0.4 flee:0.9 get:0.2 getawai:0.7 immun:0.7 incid:0.4 influx:0.7 lam:0.7 leak:0.2 loos:0.7 raid:-0.6 releas:0.3 run:0.2 sai:-1 sentenc:-0.6 slip:0.9 walk:0.4
escort escort:0.3 throw:0.7
espionag map:0.7 spy:0.7
establish set:0.3
estim estim:0.3
evacu evacu:0.1 fire:-0.7 flee:0.8 hurt:-0.6 injur:-0.7 kill:-0.9 lead:0.6 lower:0.4 move:1 out:0.7 run:0.4 sai:-1.1 send:0.1 shut:-0.7
evad hide:0.7
even perform:0.7
event farewel:0.7 festiv:0.7 gather:0.7 giveawai:0.3 hail:0.3 hailstorm:0.3 happen:0.4 make:0.7 marathon:0.7 merger:0.2 move:0.3 pass:0.4 pummel:0.7 rain:0.7 sai:-0.9 set:0.1 share:0.7 showcas:0.7 smash:0.4 storm:0.5 sweep:0.7 tell:-0.6 tournament:0.7 which:0.7
evict oper:0.7 raid:0.7
evid tell:0.3 testifi:0.7
exam exam:0.1 examin:0.6 retest:0.3 sit:0.4 test:0.5 write:0.2
examin inquiri:0.7 investig:0.7 sai:-0.9 sit:0.3 studi:0.4 test:0.4
excav tunnel:0.7 unearth:0.4
exce exce:0.3
exchang exchang:0.1 handov:0.5 restructur:0.5 shell:0.7 swap:0.7 trade:0.5
excurs incid:0.3 overshoot:0.3 skid:0.3
execut execut:0.3 gun:0.7 hack:0.5 hijack:0.2 inject:0.3 kill:0.6 massacr:0.7 put:0.3 take:0.1 threat:0.7
exercis game:0.3 manoeuvr:0.3 own:0.3
exit fire:0.4 flee:0.9 leav:0.5 oust:0.7 quit:0.6 resign:0.3 sack:0.7 sai:-0.8 show:0.4 step:0.3 storm:0.7 toast:0.7 walk:0.6
exodu flee:0.7 lose:0.3
exoner overturn:0.7 rule:0.7
expans push:0.7 ventur:0.7
expedit voyag:0.3
expel expuls:0.5 kick:0.3 move:0.3 respond:0.3 retali:0.3 sai:-0.7 sanction:0.7 strip:0.7 throw:0.4
experi experi:0.2 go:0.3 keep:0.7 run:0.3 shot:0.7
explain sai:-0.1
explod explod:0.5 explos:0.6 injur:-0.6 kill:-0.6 sai:-0.8
exploit exploit:0.5 leverag:0.7 mistreat:0.7 us:0.7
explos explos:0.1 follow:0.2 go:0.7 ignit:0.3 injur:-0.6 kill:-0.8 on:0.7 sabotag:0.3 sai:-0.9 tragedi:0.3
export ship:0.7
expos uncov:0.9 unmask:0.7
expuls kick:0.3 move:0.3
extend make:0.7
extens rais:0.7
extinguish put:0.7
extract pull:0.7 recov:0.7
extradit extradit:0.1 hand:0.5 handov:0.7 transfer:0.3
fabric fake:0.9 fraud:0.7
face file:0.7 sai:-0.7
fail fail:0.1 failur:0.6 fall:-0.6 fault:0.7 filibust:0.7 find:0.1 fire:-0.8 flop:0.5 founder:0.7 go:-0.2 ground:-0.6 hear:-0.7 incid:-0.1 injur:-0.6 kill:-0.7 leav:-0.8 lose:-0.3 loss:0.1 malfunct:0.9 order:-0.7 outag:-0.2 problem:0.3 result:0.4 run:-0.6 ruptur:0.3 sai:-1.2 setback:0.7 sever:0.3 sink:0.7 split:0.7 suspend:-0.7 take:-0.4 tell:-0.7 test:0.3 tragedi:0.7 trip:0.4 work:0.7
failur failur:0.2 fire:-0.6 flop:0.7 give:0.3 go:-0.6 implod:0.7 incid:-0.6 injur:-0.6 insolv:0.7 kill:-0.7 knock:0.5 leav:-0.6 lift:-0.6 lock:0.1 lose:-0.7 miss:0.4 restor:-0.6 sai:-1.1 seiz:0.4 setback:0.7 shrink:0.7 snap:0.7 trip:0.7
faint scare:0.7
fake falsifi:0.3 forg:0.7 fraud:0.7 misconduct:0.3
fall fetch:0.7 fight:-0.7 find:-0.7 fire:-0.8 give:0.3 infect:0.3 insolv:0.7 investig:-0.6 kill:-0.3 launch:-0.7 mishap:0.5 on:-0.7 open:-0.6 oper:-0.7 order:-0.7 outbreak:-0.1 overcom:0.7 pai:-0.6 plung:0.5 poison:0.2 promis:-0.7 protest:-0.6 purchas:0.3 rain:0.1 recov:-0.7 remov:-0.7 rescu:-0.7 rise:-0.6 rule:-0.6 run:-0.7 sai:-1.4 search:-0.7 seiz:0.4 show:-0.6 shut:-0.6 shutdown:0.7 sicken:0.1 split:0.1 sue:-0.6 suspend:-0.7 swallow:0.7 switch:-0.6 take:-0.7 takeov:0.3 tell:-0.8 toppl:0.4 tumbl:0.4 vandal:0.3 victori:0.3 walk:-0.8 warn:-0.7 win:0.2 withdraw:-0.7
fallen snap:0.7
falsif inflat:0.7 pad:0.7
falsifi misconduct:0.7
farewel tournament:0.7
fast protest:0.7 stop:0.7 strike:0.6
fatal kill:0.3 sai:-0.6
fault short:0.7
feat hit:0.7 it:0.7 rescu:0.3 save:0.7 swim:0.7
feel feel:0.3
feign feign:0.3 show:0.7
festiv festiv:0.3
fetch purchas:0.7 sell:0.3
feud feud:0.3 quarrel:0.9
fiasco immobil:0.7 knock:0.7 lose:0.7 outag:0.3 paralys:0.7 rule:0.7 stai:0.7
fieldwork record:0.7
fight fight:0.3 fire:-0.7 fraca:0.7 go:-0.7 hit:-0.6 kill:-0.9 leav:-0.6 lose:-0.7 mele:0.7 plai:-0.2 punch:0.7 row:0.7 sai:-1.2 stamped:0.7 start:-0.6 strike:-0.6 tackl:0.7 take:-0.7 talk:-0.6 tell:-0.8 upris:0.7 violenc:0.9 war:0.7
file file:0.4 go:0.1 insolv:0.3 kill:-0.6 lawsuit:0.6 leav:0.4 petit:0.3 request:0.7 sai:-1 seek:0.7 sue:0.3 suit:0.6
filibust talkathon:0.7
fill gather:0.7 incid:0.7 leak:0.3 seep:0.7
film record:0.7 sai:-0.7 shoot:0.9
fin fine:0.5 impos:0.3 order:0.1 penalti:0.6 rule:0.2 sai:-0.9 sanction:0.4 slap:0.3
final final:0.3 gala:0.7 game:0.5 race:0.2 sai:-0.7 win:-0.6
financ invest:0.7 rais:0.2 round:0.3 secur:0.7
find find:0.4 fire:-0.7 follow:-0.6 fraud:-0.6 free:-0.7 get:-0.6 give:-0.7 go:-0.7 halt:-0.6 hand:-0.7 haul:0.1 hear:-0.9 hold:-0.6 injur:-0.7 inquiri:-0.8 intercept:0.7 investig:-1 judgment:0.6 kill:-1.1 land:-0.6 lead:-0.6 leak:-0.6 leav:-0.8 lift:-0.6 lose:-0.9 loss:0.4 make:-0.7 murder:-0.8 notic:0.2 on:0.3 open:-0.8 oper:-0.7 order:-0.9 pai:-0.7 pass:-0.7 probe:-0.7 question:-0.7 raid:-0.8 recov:0.2 recoveri:0.6 reject:-0.6 releas:-0.8 report:-0.9 result:0.9 return:-0.8 rule:0.3 sack:-0.7 sai:-1.5 search:-0.9 sell:-0.7 send:-0.6 sentenc:-0.8 shoot:-0.7 show:-0.8 spot:0.5 steal:-0.7 stop:-0.7 stumbl:0.1 sue:-0.9 suspend:-0.7 take:-1 tell:-1 test:-0.1 theft:-0.7 trial:-1 unearth:0.4 verdict:0.9 warn:-0.6 welcom:-0.6
fine impos:0.3 penalti:0.3 rule:0.3 sai:-0.8 sanction:0.6 slap:0.3
finish sai:-0.6 step:0.3 win:0.3
fir fire:0.7
fire fire:0.3 firebomb:0.3 flame:0.7 ga:0.7 get:-0.6 go:-0.7 gun:0.7 gunfir:0.3 gut:-0.7 hear:-0.8 horror:0.5 hurt:-0.8 incid:0.2 inferno:0.7 injur:-0.9 investig:-0.7 it:0.3 jump:-0.6 kill:-1.1 lai:0.4 launch:-0.4 lead:-0.6 leav:-0.8 lose:-0.1 manoeuvr:0.3 open:0.1 order:-0.7 oust:0.6 ouster:0.3 out:0.4 outag:-0.7 protest:-0.8 pull:0.2 put:-0.6 recal:-0.6 reopen:-0.6 repair:-0.6 replac:-0.6 respons:0.3 rip:0.1 run:-0.7 sack:0.6 sai:-1.4 set:-0.2 shoot:0.6 show:-0.1 shut:-0.8 spark:-0.6 start:-0.7 strike:-0.6 sue:-0.7 suspend:-0.6 take:-0.3 tell:-0.9 test:0.1 throw:-0.7 torch:0.1 tragedi:0.5 trial:-0.6 try:-0.6 turn:-0.7 us:0.4 vote:-0.7 win:-0.6 work:-0.7 write:0.7
firebomb set:0.7
firefight gunfir:0.7 shoot:0.7
fit instal:0.7 work:0.7
fix fix:0.4 patch:0.7 plug:0.9 remedi:0.7 repair:0.3 resolv:0.7 rig:0.5 sai:-0.8 scheme:0.3 splice:0.7
flame incid:0.4 inferno:0.9 it:0.7 sai:-0.7 wildfir:0.4
flatten knock:0.4 knockout:0.3 level:0.9 raze:0.7 sai:-0.6 stoppag:0.7 stun:0.7
flee flee:0.3 go:-0.7 hit:-0.6 incid:0.7 influx:0.3 kill:-0.8 lam:0.7 leav:0.4 loos:0.7 make:0.4 move:0.1 raid:-0.6 run:0.5 sai:-1.1 slip:0.7 speed:0.7 storm:0.3 take:0.1 tell:-0.7 try:0.3 walk:0.6
flight fly:-0.1 jaunt:0.2 journei:0.3 launch:0.2 leav:0.7 lift:0.3 liftoff:0.3 mission:0.2 ride:0.2 sai:-0.7 trip:0.2
flip overturn:0.7 restor:0.7 revers:0.7
float flotat:0.3 let:0.3 move:0.3 propos:0.5
flood flood:0.4 inund:0.4 kill:-0.7 open:0.7 pour:0.7 roar:0.3 sai:-1 storm:-0.6 swamp:0.7 sweep:0.3 torrent:0.5 warn:-0.6
floor knockdown:0.7
flop setback:0.7
flotat ipo:0.7 let:0.7 move:0.7 offer:0.3
flow reopen:0.7
flub guess:0.7
fly hurl:0.7 injur:-0.7 jaunt:0.7 kill:-0.7 mission:0.7 oper:0.2 remov:0.3 ride:0.7 sai:-1.1 send:0.4 tell:-0.7 transfer:0.8 trip:0.7
flybi pass:0.3 swing:0.7
fog mist:0.7 murk:0.3
foil put:0.7 stop:0.7
fold shutdown:0.7
follow follow:0.1 go:-0.6 kill:-0.7 move:-0.6 quak:0.2 sai:-1
forc sai:-0.9 take:-0.7 try:-0.6
foreshock quak:0.5 tremor:0.7
forg forgeri:0.7
form leav:0.7 sai:-0.7 schism:0.7 secess:0.7 stand:0.7 vigil:0.7
founder go:0.7 sink:0.5
fraca mele:0.7 scuffl:0.4
fractur injur:0.4 injuri:0.7 sai:-0.7
fraud funnel:0.7 loot:0.7 pass:0.4 racket:0.7 rig:0.9 sai:-0.8 scheme:0.6 sell:0.1 sentenc:-0.6 siphon:0.3 steal:0.4 stolen:0.3 swindl:0.6 theft:0.4 transfer:0.4 trial:-0.7 vanish:0.7
free get:0.4 kill:-0.8 leav:0.2 let:0.3 off:0.7 on:0.4 refloat:0.7 releas:0.8 rescu:0.8 sai:-1.1 spring:0.7 take:-0.6 tell:-0.6 walk:0.5
freefal plung:0.7
freez freez:0.6 frost:0.7 halt:0.3 sai:-0.8 suspend:0.9 tell:-0.6
fuel fuel:0.3
fundrais rais:0.6
funer kill:-0.8 lai:0.3 sai:-0.9 servic:0.3
funnel vanish:0.7
furiou furiou:0.3
furlough idl:0.7 send:0.9
ga us:0.7
gag joke:0.7 remark:0.7
gain improv:0.3 leap:0.6 rise:0.7 sai:-0.7 soar:0.7
gale storm:1.1
game game:0.5 manoeuvr:0.7 match:0.3 sai:-0.7
gather gather:0.3 meet:0.7 ralli:0.8 sai:-0.8 share:0.7 vigil:0.9
gem masterpiec:0.7 no:0.7 pitch:0.7 throw:0.3
gervai storm:0.7
gestur offer:0.4 pardon:0.5
get get:0.2 go:-0.6 helm:0.7 hijack:0.5 hit:-0.6 ill:0.7 jail:0.3 kill:-0.6 on:0.3 oper:-0.6 pardon:0.3 punish:0.6 reach:0.3 reinstat:0.7 rise:0.4 sai:-1.2 sentenc:0.4 sicken:0.7 sign:0.1 spell:0.7 take:-0.3 tell:-0.8 trial:-0.7
gettingreadi prepar:0.7
gift leav:0.3 legaci:0.7 present:0.7 sai:-0.6 victori:0.7 win:0.4
gig plai:0.7
give handov:0.7 kill:-0.9 lose:-0.7 move:-0.7 mudslid:0.7 pai:0.2 pass:-0.7 plai:-0.7 protest:-0.6 releas:-0.6 report:-0.6 resign:0.1 return:0.1 sai:-1.2 sanction:0.7 sentenc:0.2 snap:0.7 stop:-0.6 surrend:0.5 suspend:-0.7 take:-0.6 tell:-0.8 trial:-0.6 victori:-0.7 vote:-0.2 walk:-0.6 win:-0.4
giveawai hand:0.7
glitch outag:0.7 shambl:0.7 stick:0.7
go go:0.4 halt:-0.6 head:0.3 hit:-0.7 honour:0.7 injur:-0.7 into:0.7 investig:-0.7 it:-0.1 keep:0.7 kill:-0.9 lawsuit:0.4 layoff:0.7 leav:-0.9 lose:0.2 make:-0.6 meet:-0.6 meltdown:0.7 move:0.1 offer:-0.6 oper:-0.7 order:-0.6 out:0.7 outag:0.2 particip:0.7 pass:0.2 petit:0.4 plung:0.5 promis:-0.6 quit:0.5 recal:-0.6 redund:0.7 report:-0.1 restor:-0.7 reveal:0.4 rip:0.7 run:-0.2 sabotag:0.3 sai:-1.4 sank:0.7 seek:0.3 sell:0.1 set:-0.7 shot:0.4 shutdown:0.4 sign:0.2 sink:0.5 slip:0.2 spacewalk:0.3 stai:0.2 statement:-0.6 step:0.4 stop:-0.7 strike:-0.7 stumbl:0.4 surg:0.3 take:-0.5 tell:-1 transfer:0.2 turn:0.4 underground:0.7 vanish:0.3 vote:0.3 win:-0.1 without:0.7
grab grab:0.3 interrupt:0.7 kidnap:0.7 nab:0.7 scoop:0.7 steal:0.7 stunt:0.7
graduat graduat:0.3
grant grant:0.3 injunct:0.7 licens:0.7 order:0.6 sai:-0.8
graze wound:0.7
grill hear:0.7 interview:0.7
grip heat:0.7 heatwav:0.3 scorcher:0.7
ground ground:0.2 halt:0.7 hiatu:0.7 land:-0.6 mishap:0.3 move:0.3 order:0.3 park:0.7 run:0.3 sai:-0.8 stop:0.7 strand:0.1 suspens:0.3
guid guid:0.1 lead:0.3 ralli:0.5 tow:0.7 will:0.5
guilti guilti:0.5 verdict:0.4
gun gun:0.5 kill:0.3 shoot:0.6
gunfir respons:0.7 shoot:0.4 shootout:0.7 shot:0.3
gunplai shoot:0.4 shootout:0.7
gush leak:0.7
gust wind:0.7
gut loss:0.7 reduc:0.7 rip:0.7 ruin:0.7 sai:-0.7
hack hack:0.1 intrus:0.7 take:0.1 threat:0.5
hail happen:0.3 pummel:0.3 sai:-0.7 storm:0.3 sweep:0.3
hailstorm happen:0.3 on:0.3 pummel:0.3 storm:0.3 sweep:0.3
haircut take:0.7
halima tempest:0.7
halt kill:-0.6 order:-0.1 repriev:0.3 sai:-1 shutdown:0.6 stai:0.3 stop:0.8 stoppag:0.6 suspend:0.6 suspens:0.5
hamper hit:0.7 interrupt:0.7
hand handov:0.9 kill:-0.7 lai:0.7 loss:0.4 pai:0.2 pass:0.7 petit:0.3 repatri:0.7 restitut:0.7 return:0.6 sai:-1 sentenc:0.5 tell:-0.6 victori:0.3
handcuff handcuff:0.3
handov lai:0.7 repatri:0.7 restitut:0.7 return:0.6 swap:0.7 trade:0.7 transfer:0.7
hang hang:0.2 seiz:0.4 suicid:0.7
happen happen:0.3 heist:0.7 job:0.4 pummel:0.7 sai:-0.6 steal:0.7 storm:0.7 sweep:0.7 take:0.5 theft:0.3
harass intimid:0.3
harvest shortfal:0.7 shrink:0.3
haul pull:0.7 rescu:0.9 run:0.3 sai:-0.6 storm:0.4 tow:0.7
have sai:-0.7
head place:0.7 put:0.3 sai:-0.7 seek:0.7 stai:0.4
hear hear:0.2 hold:0.1 kill:-0.9 leav:-0.8 murder:-0.6 order:-0.6 retrial:0.4 ring:0.3 sai:-1.2 sell:-0.6 sentenc:-0.6 session:0.9 shoot:-0.7 sound:0.4 sue:-0.7 take:-0.7 tell:-0.8 testifi:-0.6 trial:0.1 try:-0.6 warn:-0.6 win:-0.6
heat heatwav:0.3 scorcher:0.7
heatwav scorcher:0.3 spell:0.7
heist heist:0.4 job:0.7 loss:0.7 make:0.3 raid:0.6 robberi:0.6 sai:-0.7 snatch:0.4 steal:0.4 take:0.7 theft:0.6
helm sign:0.7 take:0.3
help help:0.2 lead:-0.6 sai:-0.8 scheme:0.7 tell:-0.6
hide sai:-0.6
high hit:0.7 record:0.7
hijack hijack:0.1 threat:0.2
hike increas:0.5 lift:0.7 move:0.4 rais:0.6 rise:0.6 sai:-0.6
hire join:0.7 poach:0.7 re:0.7 recruit:0.8 rehir:0.7 sai:-0.8 take:0.4
histori histori:0.5 make:-0.6 report:-0.7 sai:-0.7
hit hit:0.3 hurt:-0.6 incid:0.3 injur:-0.8 injuri:-0.6 interrupt:0.7 it:0.4 jolt:0.8 kill:-1.1 landfal:0.3 leav:-0.8 lightn:0.7 lose:-0.6 loss:-0.1 mow:0.3 open:0.3 oper:0.2 plough:0.1 pull:-0.7 raid:-0.7 ram:0.3 reach:0.2 record:0.9 rescu:-0.7 resign:-0.6 retali:0.4 sai:-1.3 shake:0.6 shell:0.7 shoot:0.5 slam:0.7 slice:0.7 smash:0.5 snowstorm:0.7 start:-0.7 storm:-0.6 strike:0.4 tackl:0.7 take:-0.8 tariff:0.3 tear:0.4 tell:-0.9 terror:0.7 tornado:0.3 tragedi:0.7 turbul:0.3 twister:0.3 wound:0.2
hoax threat:0.2
hoist rescu:0.3 save:0.7
hold hold:0.4 kill:-0.9 leav:-0.6 ordeal:0.3 pick:0.7 raid:-0.6 remand:0.3 round:0.7 sai:-1.1 standoff:0.3 stick:0.7 take:0.1 tell:-0.7 vigil:0.7
homecom land:0.7 return:0.9
homicid homicid:0.3 murder:0.5
honour land:0.7 select:0.7 win:0.1
horror inferno:0.7 rip:0.7
hospit take:0.7
hospitalis sai:-0.7 send:0.4 take:0.1
hous move:0.7
humili lose:0.7 match:0.7 thrash:0.7
hunt search:0.8
hurl hurl:0.3 throw:0.7
hurrican hurrican:0.1 it:0.5 odali:0.5 storm:0.7
hurt hurt:0.3 injur:0.8 kill:-0.9 order:-0.6 sai:-1.2 shut:-0.6 tear:0.7 tell:-0.7 wound:0.6
identif identifi:0.7
identifi realis:0.7 reveal:0.7 sai:-0.7 tell:-0.6
idl send:0.4 stoppag:0.7
ignor sai:-0.8
ill infect:0.7 insan:0.7 lunaci:0.7 outbreak:0.1 sicken:0.9
immobil knock:0.7 paralys:0.7
immunis rollout:0.3 vaccin:0.7
impact smash:0.7 strike:0.7
impeach impeach:0.2 vote:0.5
implod split:0.7
import import:0.3 purchas:0.7
impos lockdown:0.7 measur:0.5 penalti:0.7 sai:-0.7 sentenc:0.4 slap:0.3
imprison jail:0.7
in name:0.7 tap:0.7
inaccess shutdown:0.7
inaugur inaugur:0.3 open:0.5 swear:0.7
incid injur:-0.7 jolt:0.3 land:0.1 leak:0.3 lift:-0.7 offlin:0.7 outag:-0.1 overshoot:0.7 pour:0.7 problem:0.4 releas:0.4 rip:0.3 run:0.3 sai:-1.1 seep:0.7 sever:0.4 skid:0.7 spill:0.7 strike:0.2 tell:-0.6 terror:0.3
increas lift:0.3 put:0.7 rais:0.6 rise:0.3 sai:-0.8 step:0.3
incurs intrus:0.7 strai:0.3 wander:0.7
indict indict:0.6
infect outbreak:-0.1 sai:-0.7 sicken:0.9
inferno it:0.6 rip:0.7 sai:-0.7 tragedi:0.7 wildfir:0.3
inflat pad:0.7 scheme:0.7
inflow pour:0.7
initi order:0.7
inject inject:0.3 put:0.7 receiv:0.7
injunct order:0.6 rule:0.4
injur injur:0.8 injuri:0.3 ir:0.9 it:-0.7 kill:-1.1 leav:-0.7 list:0.6 lose:-0.7 order:-0.8 plai:-0.6 put:-0.7 reach:-0.6 recov:-0.6 reserv:0.6 return:-0.6 run:-0.6 sai:-1.3 shut:-0.7 strike:-0.8 suffer:0.3 suspend:-0.7 tell:-0.8 wound:1.4
injuri injuri:0.3 kill:-0.6 plai:-0.6 sai:-0.8 suffer:0.6 wound:0.4
inquiri investig:0.9 kill:-0.8 leav:-0.6 lose:-0.6 open:-0.7 pai:-0.6 probe:0.7 review:0.6 sai:-1.1 take:-0.8
insan insan:0.3 lunaci:0.7
inscrib recognit:0.3
insist sai:-0.7
inspect raid:0.3 sai:-0.8
instal instal:0.3 work:0.7
instat rule:0.7
instruct order:0.7
insult outburst:0.7 rant:0.7 remark:0.7
intercept intercept:0.3 seiz:0.3 shoot:0.3
internet internet:0.3 link:0.2 servic:0.7
interrupt stunt:0.7
interven interven:0.3
interview sai:-0.7 speak:0.7
into move:0.7 transfer:0.7
introduc reveal:0.7 show:0.7 submit:0.3 unveil:0.5
intrus wander:0.7
invas storm:0.7
invest put:0.7 rais:0.2 round:0.3 secur:0.7
investig investig:0.3 kill:-0.9 leav:-0.7 lose:-0.7 make:-0.6 move:-0.7 open:-0.8 oper:-0.6 order:-0.8 pai:-0.8 probe:0.9 raid:-0.6 report:-0.8 resign:-0.6 reveal:-0.6 sai:-1.3 studi:0.4 take:-0.9 tell:-0.8 walk:-0.6
investitur take:0.7
ipo list:0.7 offer:0.3
ir ir:0.3 list:0.9 reserv:0.7
isol quarantin:0.7
issu issu:0.6 launch:0.7 move:0.4 patch:0.4 publish:0.7 push:0.4 releas:0.9 rush:0.7 sai:-0.8
it kill:-0.8 knife:0.7 leav:-0.8 odali:0.7 overturn:0.1 pass:0.4 pile:0.5 pull:0.9 push:0.4 ration:0.3 remov:0.7 rescu:0.3 roll:0.4 run:0.1 sai:-1.1 save:0.4 seek:0.3 shove:0.7 smash:0.7 stai:0.3 start:-0.6 storm:0.3 strike:0.2 tear:0.7 tell:-0.7 throw:0.4 toppl:0.4 tornado:0.3 twister:0.3 wildfir:0.3
jail prosecut:0.7 punish:0.9 remand:0.7 sai:-0.9 sentenc:0.7 term:1 trial:-0.7
jam standstil:0.7 stick:0.9 strand:0.7
jaunt mission:0.7 ride:0.7 trip:0.7
jet trip:0.7
jibe outburst:0.7 remark:0.7 tell:0.7
job job:0.3 raid:0.2 steal:0.7 take:0.4 theft:0.3 work:0.7
join join:0.3 move:0.3 sai:-0.8 sale:0.3 switch:0.3 union:0.7
joke joke:0.3 mock:0.7 remark:0.7 sketch:0.7
jolt jolt:0.3 shake:0.7 strike:0.7 terror:0.7 turbul:0.3
journei on:0.7 sai:-0.7 trip:0.4 voyag:0.7 walk:0.3
judgment loss:0.7 rule:0.6 sink:0.7 verdict:0.7 win:0.3
jump kill:-0.6 leap:0.9 mishap:0.7 ralli:0.5 rise:0.3 sai:-1 soar:0.3 spike:0.6 switch:0.7 tragedi:0.4 tripl:0.7
keep keep:0.3 retain:0.7 run:0.1 shot:0.7
kick move:0.7 take:0.7
kickback pai:0.7 pocket:0.7 take:0.7
kidnap kidnap:0.3 seiz:0.2 snatch:0.7 take:0.2
kill kill:0.3 lead:-0.7 leav:-0.4 life:0.5 lift:-0.8 lock:-0.6 lose:0.1 loss:0.3 march:-0.7 massacr:0.5 move:-0.9 murder:0.7 on:-0.7 open:-0.9 oper:-0.7 order:-1 outbreak:-0.7 pai:-0.7 perish:0.3 pledg:-0.6 probe:-0.6 promis:-0.8 protest:-0.8 pull:-0.7 put:-0.7 raid:-0.9 rain:-0.6 rais:-0.7 reach:-0.8 rebuild:-0.6 recov:-0.8 refus:-0.6 releas:-0.9 reopen:-0.8 report:-0.8 rescu:-1 resum:-0.6 return:-0.8 reveal:-0.6 riot:-0.6 rise:-0.8 ruin:-0.6 run:-0.8 sai:-1.6 search:-0.8 send:-0.8 sentenc:-0.8 set:-0.6 shake:-0.6 shoot:-0.4 show:-0.7 shut:-0.8 slai:0.9 slain:0.9 slaughter:0.2 spark:-0.6 stab:0.3 start:-0.8 statement:-0.7 stop:-0.7 storm:-0.9 strike:-0.3 surg:-0.6 surviv:-0.7 suspend:-0.8 suspens:-0.6 sweep:-0.7 take:-0.2 talk:-0.6 tell:-1 test:-0.6 testifi:-0.7 thi:0.7 toll:0.3 tragedi:-0.8 trial:-0.9 try:-0.6 turn:-0.8 visit:-0.7 walk:-0.8 warn:-0.8 welcom:-0.6 wipe:0.1 wound:-0.8
knife remov:0.7 roll:0.4 stab:0.8
knock knock:0.3 knockout:0.3 lock:0.7 outag:0.3 paralys:0.7 sai:-0.8 stoppag:0.4 stun:0.7
knockout stop:0.3 stoppag:0.3 stun:0.3
know know:0.3 report:-0.6 sai:-0.6 tell:-0.6
lai lai:0.3 let:0.7 redund:0.7 sai:-0.8 servic:0.7 tribut:0.7
lam loos:0.7 run:0.5 take:0.2 walk:0.7
land land:0.2 parachut:0.3 put:0.1 return:0.6 sai:-1 select:0.7 touch:0.4 touchdown:0.7
landfal landfal:0.1 reach:0.3 slam:0.3 strike:0.2 struck:0.3
laps shut:0.4 shutdown:0.7
latest putsch:0.7 takeov:0.7
launch launch:0.2 lawsuit:0.4 liftoff:0.7 petit:0.3 push:0.4 releas:0.5 rush:0.7 sai:-1.1 send:0.3 start:0.8 take:-0.1 test:0.3
launder launder:0.3 wash:0.7
lawsuit sai:-0.9 settl:-0.6 sue:1 suit:0.3 tell:-0.6
lead name:0.7 ralli:0.4 sai:-1.1 settl:0.4 will:0.7
leak leak:0.4 pollut:0.4 publish:0.5 releas:0.5 revel:0.7 sai:-1.1 seep:0.5 spill:0.6 sue:-0.7 tell:-0.7
leap rise:0.7 soar:0.7
learn sai:-1 tell:-0.8
leav leav:0.2 legaci:0.3 lose:-0.9 mistak:0.7 move:0.1 offer:-0.7 open:-0.8 order:-0.7 outag:-0.7 pai:-0.7 paralyz:0.7 promis:-0.6 protest:-0.8 pull:-0.7 pullout:0.3 receiv:-0.6 releas:0.3 report:-0.8 rescu:-0.8 resign:0.3 retir:0.4 sai:-1.4 sail:0.7 schism:0.7 secess:0.7 seek:-0.6 send:-0.6 sentenc:-0.8 shoot:-0.7 sink:-0.6 slip:0.7 step:0.4 strike:-0.7 sue:-0.6 suspend:0.2 take:-0.8 tell:-1 toppl:0.7 turn:-0.6 vanish:0.3 visit:-0.6 vote:-0.6 walk:0.4 withdraw:0.3
lend loan:0.6
let move:0.7 releas:0.5 remark:0.7 sai:-0.6
letter tell:0.7
level level:0.3 raze:0.7
leverag us:0.5
lie retrench:0.7 sai:-0.7 tell:0.3
life sentenc:0.5 that:0.3
lift open:0.3 order:-0.6 plagiar:0.7 promis:-0.6 put:-0.7 rais:0.6 sai:-1.1 suspens:-0.6 vote:0.4
liftoff send:0.7
light sai:-0.7 set:0.7 show:0.7 start:0.3
lighter unload:0.7
lightn strike:0.2 tragedi:0.7
link link:0.3 oper:0.4 seacom:0.7 servic:0.2 tie:0.7
liquid liquid:0.3 wind:0.7
list list:0.3 recognit:0.3 reserv:0.7 sai:-0.6 sanction:0.2
locat spot:0.4
lock lock:0.3 lockdown:0.3 lockout:0.3 padlock:0.7 remand:0.4 sai:-0.8 secur:0.7 shut:0.4 thi:0.7
lockout shut:0.3 thi:0.3
lodg object:0.7 sue:0.4
look oper:0.4 sai:-0.6 search:0.4
loos run:0.5 take:0.2 walk:0.7
loosen reduc:0.7 weaken:0.7
loot pillag:0.7 plunder:0.7 steal:0.3 theft:0.4
lose lose:0.3 loss:0.4 maim:0.7 match:0.4 miss:0.3 move:-0.8 murder:0.7 no:0.4 note:-0.6 on:-0.6 order:-0.8 outag:0.3 pai:-0.6 plung:0.5 poll:-0.7 pull:-0.7 punish:0.3 raid:-0.6 reach:-0.6 receiv:-0.7 recov:-0.6 reject:0.1 remov:0.4 rescu:-0.6 resign:-0.6 return:-0.6 rise:-0.6 rout:0.4 rule:-0.4 run:-0.7 sack:0.2 sai:-1.4 search:-0.6 seiz:0.2 shut:0.3 slide:0.1 smash:0.3 snap:0.4 sue:-0.8 sweep:0.7 take:-0.6 takeov:0.4 tell:-1.1 thrash:0.9 throw:-0.6 toll:0.7 top:0.7 trial:-0.6 tumbl:0.2 turn:0.3 upset:0.3 visit:-0.6 vote:-0.8 win:-0.3 wipe:0.3 wipeout:0.7 without:0.7
loss loss:0.4 lost:0.7 move:-0.6 recov:-0.6 revok:0.7 ruin:0.7 rule:0.4 sai:-1.1 scrap:0.7 slide:0.4 spoil:0.7 steal:0.7 suspend:0.3 theft:0.7 victori:0.4 wash:0.7 win:-0.1 wipe:0.4
lost miss:0.9 raze:0.7 sai:-0.6
lower move:0.1 reduct:0.3 sai:-0.7
lunch meal:0.3
lure recruit:0.7
mail rebat:0.7
mainshock quak:0.2 shake:0.7 strike:0.7 tremor:0.7
make make:0.5 move:0.1 pass:0.2 plai:0.3 present:0.7 rebuild:0.7 reconcil:0.7 reconstruct:0.7 releas:0.7 report:-0.7 reveal:0.3 sai:-1 show:0.3 sign:0.2 stolen:0.7 take:-0.7 tell:-0.6 theft:0.2 wear:0.7
manhunt search:0.1
map spy:0.7
march march:0.3 on:0.5 process:0.7 protest:0.3 ralli:0.1 sai:-1 shoot:-0.6 trek:0.3 walk:-0.1
mark mark:0.3 record:0.9 score:0.4 spot:0.7 that:0.4
maroon strand:0.7
marri nuptial:0.7 wed:0.4
marriag wed:0.7
mass servic:0.9
massacr massacr:0.3 open:0.4 raid:0.4 shot:0.7
masterpiec no:0.7 pitch:0.7 throw:0.3
match open:0.4 qualifi:0.4 sai:-0.7 semi:0.7 thrash:0.7
measur measur:0.3 place:0.7 prohibit:0.9 put:0.7 sai:-0.8 sanction:0.5 slap:0.7 tariff:0.3
meet meet:0.3 negoti:0.4 on:0.2 pack:0.7 promis:-0.6 ralli:0.7 receiv:0.3 sai:-1.1 session:0.4 stop:0.4 strike:-0.6 summit:0.5 talk:0.8
melt recast:0.7 sai:-0.7
meltdown outag:0.2
mend rapproch:0.7 restor:0.7
merger smash:0.2 takeov:0.4 tie:0.7
mileston set:0.3
mishap run:0.7 strand:0.7 tragedi:0.7
miss miss:0.3 oper:-0.6 sai:-1 search:-0.7 sit:0.4 stumbl:0.7 unaccount:0.9 vanish:0.7
mission ride:0.7 trip:0.7 voyag:0.7
mistak move:0.7 slip:0.7 type:0.7
mock sketch:0.7
monei payment:0.7 payoff:0.7
moratorium suspend:0.7
motorcad parad:0.7
mourn mourn:0.5 sai:-0.6
move move:0.2 on:-0.6 oper:0.4 order:-0.6 oust:0.7 ouster:0.7 pass:-0.1 raid:0.3 releas:0.3 reloc:0.4 resettl:0.3 resign:0.3 rug:0.7 sai:-1.2 sale:0.7 search:-0.6 set:-0.1 surviv:-0.7 suspens:0.3 take:0.1 tell:-0.8 transfer:1 transport:0.7 turn:-0.6 vote:-0.6
murder murder:0.5 sai:-1.1 sentenc:-0.7 shoot:-0.1 slai:0.6 strike:0.2 thi:0.6 trial:-0.7 which:0.7 wound:-0.6
music music:0.3
mute silenc:0.7
mvc tournament:0.3
nab scoop:0.7 steal:0.4 take:0.4
name nomin:0.6 pick:0.6 promot:0.7 sai:-1 select:0.7 settl:0.7 take:-0.7 tap:0.7 tell:-0.6
negoti negoti:0.5 sai:-1 sign:-0.7 talk:1
new sai:-0.6
no pitch:0.7 refus:0.7 reject:0.3 throw:0.3 turn:0.7
note sai:-0.8
notic sai:-0.9 see:0.7 spot:1.1 tell:-0.7
observ pick:0.7 record:0.7 take:0.4
occup occupi:0.3 protest:0.4 sit:0.6 standoff:0.7 strike:0.7 takeov:0.3
occupi sit:0.7 takeov:0.9
odali storm:0.7
off refloat:0.7
offenc scratch:0.3 shove:0.3
offer offer:0.3 on:0.3 packag:0.3 pai:-0.6 pitch:0.7 propos:0.4 reject:-0.8 report:-0.6 reward:0.7 sai:-1.1 strike:-0.7 sweeten:0.2 tell:-0.6 volunt:0.7 walk:-0.7
offlin outag:0.2
offload sale:0.7
oil pump:0.7
omiss omit:0.7
on pardon:0.3 process:0.7 protest:-0.1 round:0.3 sai:-1.1 search:-0.6 spot:0.7 spring:0.7 storm:-0.2 stunt:0.3 thi:0.7 typhoon:0.2 unearth:0.7
open open:0.5 pai:-0.7 quarterfin:0.7 releas:-0.2 return:-0.6 sai:-1.2 shoot:0.3 shot:0.4 subsid:0.7 take:-0.7 talk:-0.6 unlock:0.7
oper procedur:0.6 race:0.1 raid:0.7 remov:0.1 report:-0.6 rescu:-0.2 rule:-0.7 run:0.4 sai:-1.2 seacom:0.7 search:0.9 send:0.4 sting:0.3 strike:0.1 surgeri:0.8 sweep:1 swoop:0.9 take:-0.8 tell:-0.7 treat:0.4 trial:-0.6 win:-0.6
ordeal sieg:0.3 standoff:0.7 stick:0.7 trap:0.6
order order:0.5 pai:-0.7 penalti:0.4 preorder:0.7 probe:-0.6 promis:-0.6 purchas:0.1 recal:0.2 receiv:-0.6 releas:-0.6 remov:0.2 repriev:0.7 rule:0.7 sai:-1.3 search:-0.6 sentenc:-0.7 show:-0.7 stai:0.1 sue:-0.8 suit:-0.6 tell:-0.1 theft:-0.6 trial:-0.6 verdict:0.3 walk:-0.6 warrant:0.7 welcom:-0.6 withdraw:0.5
oust ouster:0.7 out:0.7 remov:0.6 sack:0.6 sai:-0.6 show:0.7
ouster remov:0.4
out rescu:0.7 round:0.5 sai:-0.7 spacewalk:0.3 stoppag:0.7 strike:0.3
outag outag:0.2 restor:-0.8 sai:-1 shambl:0.7 shut:0.7 shutdown:0.1 suffer:0.3 without:0.4
outbreak outbreak:0.1 poison:0.2 sai:-0.8 sicken:0.3 surg:0.3 wave:0.3
outburst rant:0.7 remark:0.9 tell:0.7
outlaw prohibit:0.7
over separ:0.7 split:0.3
overcom victori:0.7 win:0.6
overhaul upgrad:0.3
overpow wrestl:0.7
overrun take:0.7
overshoot skid:0.7
overturn overturn:0.3 restor:0.7 revers:0.7 rule:0.3 sai:-0.8 shipwreck:0.6 snatch:0.7 take:0.1 toppl:0.3 tragedi:0.9 victori:0.7 wreck:0.7
own ratifi:0.3
pa pa:0.3
pact reach:0.7 seal:0.7 sell:0.7 shake:0.7 strike:0.4 thi:0.7
pai pai:0.1 payment:0.7 payout:0.4 penalti:0.3 promis:-0.6 refus:-0.6 releas:-0.6 repai:0.7 repay:0.7 rule:-0.7 sai:-1.2 shoot:-0.6 strike:-0.6 take:-0.8 tell:-0.7 transfer:0.3
paint produc:0.7
panic run:0.3 stamped:0.7 withdraw:0.7
parachut return:0.7 touchdown:0.7
parad process:0.3
pardon pardon:0.1
parol releas:0.7
parti parti:0.3
particip role:0.7 vote:0.7
pass pass:0.4 passag:0.6 protest:-0.6 relabel:0.7 sai:-1.1 sell:0.4 set:0.1 slip:0.2 succumb:0.7 swindl:0.7 swing:0.3 take:0.1 tell:-0.7 throw:-0.2 tip:0.4 vote:0.5 win:-0.6
passag vote:0.5
patch plug:0.7 remedi:0.7
patrol patrol:0.3
paus sai:-0.7 stai:0.7 suspend:0.6 suspens:0.9 truce:0.3
payment payoff:0.7 receiv:0.7 sai:-0.8 tamper:0.7 trouser:0.7
payoff take:0.7
payout pocket:0.7
penalti rule:0.7 sai:-0.6 sanction:0.3 slap:0.3
pend pend:0.3
perform perform:0.3 premier:0.3 sai:-0.6 try:0.7
perish sai:-0.7
petit sai:-0.6
phone warn:0.7
pick re:0.1 recaptur:0.7 record:0.4 recov:0.4 rescu:1 return:-0.6 sai:-1 save:0.7 select:0.3 take:-0.6 visit:-0.6
pile pile:0.1
pilfer plunder:0.7 steal:0.7 theft:0.3
pilot trial:0.7
pin trap:0.7
pitch throw:0.3
place place:0.5 plant:0.7 put:1 sai:-0.7 sell:0.4
plai playoff:-0.1 present:0.7 releas:0.4 reveal:0.4 role:0.7 sai:-0.8 show:0.4 stamped:0.2 tell:-0.6 tournament:0.4 win:-0.7
plan plan:0.3 schedul:0.7
playoff playoff:0.6 throw:0.3
plea plead:0.4 settlement:0.7
plead sai:-0.7 settlement:0.3
plebiscit referendum:0.7
pledg promis:0.9 sai:-0.8
plough ram:0.7
pluck rescu:0.4 save:0.7
plug plug:0.5 remedi:0.7 resolv:0.7
plunder rob:0.7 steal:0.9 theft:0.3
plung plung:0.3 sai:-0.8 send:0.7 slide:0.7 slump:0.7 swallow:0.7 without:0.7
pocket take:0.6
point point:0.3 sai:-0.6
poison poison:0.3 sicken:0.2
poll referendum:0.3 sai:-0.7 vote:0.2
pollut releas:0.7 spill:0.4
post sai:-0.6 write:0.7
postpon postpon:0.2 reschedul:0.3 sai:-1 scrub:0.7 shelv:0.7 slip:0.7
pour spill:0.7
practic train:0.7
prais sai:-0.8
prayer servic:0.7
present receiv:0.7 releas:0.7 report:0.7 reveal:0.7 sai:-0.7 show:1 turn:0.7 unveil:0.7
press ring:0.7
pretend pretend:0.3
primari primari:0.3 race:0.2
print reprint:0.7
privaci privaci:0.3
privatis take:0.7
probe sai:-0.9
problem reason:0.3 sever:0.5
proceed take:0.3 trial:0.8
product roll:0.7
program report:0.4 segment:0.7
prohibit rule:0.7 sai:-0.7 veto:0.7
promis releas:-0.7 sai:-1.2 take:-0.6
promot promot:0.3 rise:0.3 turn:0.7
prompt sai:-0.7
propos propos:0.1 sai:-0.6
protect protect:0.3 shield:0.4
protest protest:0.1 rais:-0.6 ralli:0.6 riot:0.2 roadblock:0.3 sai:-1.2 shoot:-0.7 sit:0.2 standoff:0.7 stop:0.7 strike:0.2 suspend:-0.6 take:-0.8 turmoil:0.3 turn:-0.6 unrest:0.3 vigil:0.1 vote:-0.7 walk:0.2 which:0.7 win:-0.6
public publish:0.6
publish reveal:0.4 revel:0.3 sai:-0.8
pull pull:0.3 recal:0.1 recov:0.7 report:-0.7 rescu:0.5 retreat:0.9 sai:-1.2 save:0.6 stop:0.6 take:-0.7 tell:-0.7 toppl:0.3 vandal:0.3 withdraw:0.7
pullout withdraw:0.7
pummel storm:0.7 sweep:0.7
punish remov:0.4 sai:-0.7 scheme:0.7 sentenc:0.5 squeez:0.7 suspend:0.7 suspens:0.7 term:0.7
purchas sai:-0.7 sale:0.5 sell:0.2 snap:0.7 takeov:0.7 thi:0.7 trade:0.3 transact:0.7
pursuit track:0.7
push releas:0.4 rescu:0.4 rush:0.7 sai:-0.9 shove:0.6 surg:0.5 updat:0.3
pushback repel:0.7 tow:0.7 turn:0.7
put put:0.3 sai:-1 victori:0.4 win:0.3
putsch takeov:0.7
quak quak:0.3 rock:0.2 sai:-0.6 shake:0.2 strike:-0.2 temblor:0.2 tremor:0.4
qualif qualifi:0.7
quarterfin quarterfin:0.3
question sai:-0.8
queue sai:-0.6
quit resign:0.7 sai:-1 step:1 tell:-0.7 walk:0.1 withdraw:0.7
race race:0.1 rescu:0.3 sai:-0.8 take:-0.6 victori:-0.6 vote:0.4 win:-0.7
racket scheme:0.7
raid raid:0.2 report:-0.6 respond:0.3 robberi:0.8 sai:-1.2 search:1 seiz:-0.8 sentenc:-0.7 sieg:0.7 storm:0.4 sweep:0.9 swoop:1 take:-0.4 tear:0.3 theft:0.2 trial:-0.7
rain rain:0.4 rainfal:0.7 sai:-0.8 storm:0.3
rais rais:0.1 rise:0.2 round:0.3 sai:-1.1 secur:0.2 take:-0.7 tell:-0.6 upgrad:0.7 vote:-0.7
ralli sai:-1 stop:0.7 surg:0.4 vote:-0.7 will:0.7 win:-0.6
ram ram:0.3 sai:-0.6 smash:0.4
rampag rampag:0.3 shoot:0.9 shot:0.7 that:0.7
rant remark:0.7
rapproch restor:0.7
ratif ratifi:0.3 vote:0.7
ratifi vote:0.3
re re:0.3 rehir:0.7 reunit:0.7 streak:0.7 victori:0.7
reach record:0.4 releas:0.3 rescu:-0.6 roll:0.7 sai:-1.1 sale:0.7 sell:0.7 settlement:0.3 shake:0.4 stand:0.7 wash:0.7
read sai:-0.7
reappoint return:0.3
reason reason:0.1
reawaken reviv:0.7 wake:0.7
rebellion vote:0.3
rebound recov:0.3
rebrand renam:0.3 switch:0.3
rebuff reject:0.6
rebuild reconstruct:0.9 sai:-0.8
rebuk reprimand:0.7
recal recal:0.4 remov:0.3 sai:-1.1 withdraw:0.5
recant take:0.7
recaptur retak:0.7
receiv receiv:0.3 sai:-1.1 sentenc:-0.7 threat:0.7
reconnect restor:0.9
record record:0.6 sai:-0.9 score:0.4 spot:0.4
recount recount:0.3 retal:0.7
recov recoveri:0.7 retriev:0.7 sai:-1.1 send:-0.6 suspend:-0.7 take:-0.6
recoveri restor:0.7
recruit sai:-0.7
redecor repaint:0.7
redempt try:0.7
reduc reduc:0.3 rip:0.7 weaken:0.7
referendum vote:0.1
refund refund:0.5
refurbish renov:0.7
refus refus:0.6 reject:0.8 sai:-1.1 sit:0.7 standoff:0.7 strike:0.5 take:-0.7 walkout:0.7 will:0.7
regroup relaunch:0.7
rehab rehab:0.3 stai:0.3 stint:0.7 treatment:0.5
rehir rehir:0.3
reimpos snap:0.7
reinstat reinstat:0.3 victori:0.7
reject reject:0.3 sai:-0.6 setback:0.3 sink:0.3 spurn:0.7 strike:-0.6 take:-0.6 tell:-0.7 turn:1 vote:0.3 walk:-0.6
relai ruse:0.7
relaunch resum:0.7
releas releas:0.3 reveal:0.3 rush:0.7 sai:-1.2 sale:0.3 sentenc:-0.7 show:0.3 spill:0.3 strike:-0.7 take:-0.9 tell:-0.8 unveil:0.1 walk:0.3
reliev sack:0.7
remain report:-0.6 resum:0.7 sai:-0.7
remark speech:0.7 tell:0.7
remov roll:0.7 sack:0.9 sai:-1 scrap:0.4 send:0.3 sign:-0.6 vote:-0.7 withdraw:0.7
renam renam:0.3 switch:0.7
rent stunt:0.7
reopen reopen:0.6 resum:0.4 reviv:0.7 sai:-1.1 shut:-0.8 take:-0.6 welcom:0.3
repai repay:0.7 restitut:0.7
repair repair:0.1 resolv:0.5 restor:0.3 sai:-1
repatri restitut:0.7
repeal repeal:0.3 scrap:0.7
repeat rerun:0.7
repel tow:0.7 turn:0.7
replac sai:-0.9 swap:1 take:0.4
replic try:0.7
report report:0.2 result:0.2 sai:-0.7 segment:0.7 speak:0.4 strike:-0.7 take:-0.9 tell:-0.7 tip:0.3 trial:-0.7 us:-0.6 walk:-0.6
repossess seiz:0.7
repriev stai:0.7
request sai:-0.8 seek:0.6
requir requir:0.3
rerun vote:0.3
rescind revok:0.7 strip:0.7 withdraw:0.3
rescu rescu:0.2 sai:-1.2 save:0.3 search:-0.7 shove:0.4 sink:-0.6 strike:-0.7 tell:-0.7 winch:0.6
resign resign:0.3 sai:-1.2 stand:0.3 step:0.8 take:-0.7 tell:-0.7 toppl:0.4
resolv resolv:0.3
respect respect:0.1
respond retali:0.7 strike:0.7
respons shot:0.3
restart resum:0.9 sai:-0.6
restitut return:0.2
restor restor:0.4 revers:0.7 sai:-0.9
restructur restructur:0.1 swap:0.5
result result:0.3 sai:-0.7 test:0.1 titl:0.7 vote:0.3 win:0.1
resum return:0.4 sai:-1 switch:0.7
retain retain:0.5
retak return:0.4
retali tariff:0.3
retest write:0.7
retir retir:0.4 sai:-0.7 step:0.1
retract retract:0.2 withdraw:0.2
retreat revoc:0.7 revok:0.7
retrial trial:0.1 try:0.7
return return:0.3 sai:-1.2 sell:-0.6 steal:-0.7 strike:-0.6 take:-0.7 tell:-0.8 throw:-0.6 touchdown:0.4 visit:0.3 win:-0.6
reveal reveal:0.5 sai:-0.7 shoot:-0.6 show:0.5 specifi:0.7 stori:0.7 take:-0.7 undisclos:0.3 unknown:0.4 unveil:0.5
revers revers:0.5 rollback:0.7 sai:-0.8 u:0.7
review review:0.7 sai:-0.9 screen:0.7 take:-0.7
reviv wake:0.7
revoc revok:0.7
revok strip:0.7 withdraw:0.3
revolut revolut:0.3
ricochet ricochet:0.3
ride trip:0.7
rig sai:-0.6 scheme:0.7 stuff:0.7
ring sai:-0.6 sound:0.7
riot riot:0.6 sai:-0.7 troubl:0.7 unrest:0.7 upris:0.2 violenc:0.6
rip sai:-0.6 tear:0.6 theft:0.3
rise sai:-1.2 soar:0.7 strike:-0.7 take:-0.6
rob robberi:0.7
robberi robberi:0.1 sai:-0.6 snatch:0.4 steal:-0.2 theft:0.4
rock shake:0.7 temblor:0.7
role role:0.3
roll sai:-0.6 shoot:0.7
round round:0.2 runoff:0.3 sai:-0.9 secur:0.3 six:0.6 sixth:0.6 treat:0.2 vote:0.3
ruin sai:-0.8 scrap:0.7 spoil:0.7 wither:0.7
rule rule:0.2 sai:-1.1 sanction:0.3 sink:0.3 stai:0.3 sue:-0.7 tell:-0.2 throw:0.5 unseat:0.7 verdict:0.6 veto:0.7 void:0.7 walk:-0.6 win:-0.1
rumor rumor:0.3
run sai:-1.2 sellout:0.7 shortag:0.4 shot:0.1 smash:0.9 speed:0.7 stamped:0.3 strand:0.7 strike:0.3 take:-0.4 tell:-0.7 try:-0.7 walk:0.5 withdraw:0.5 wreck:0.3
runoff runoff:0.3 vote:0.3
rush rush:0.3 sai:-0.7 stamped:0.4 storm:0.3 take:0.7
sack sai:-0.9 show:0.4 take:-0.6 thi:0.2
sai sale:-0.8 sanction:-0.8 save:-0.8 scandal:-0.6 scheme:-0.8 scrap:-0.8 search:-1.1 secur:-0.6 see:-0.9 seek:-0.9 seiz:-1.1 sell:-1.1 send:-1.2 sentenc:-1.1 serv:-0.6 servic:-0.7 session:-0.7 set:-1.1 settl:-0.8 settlement:-0.6 shake:-0.7 shelter:-0.6 ship:-0.7 shoot:-1.2 show:-1.1 shut:-1.2 shutdown:-1 sign:-1.1 sink:-0.8 sit:-0.8 slai:-0.7 sleep:-0.7 slide:-0.7 slip:-1 slump:-0.6 smash:-1 snap:-0.8 sound:-0.7 spark:-0.7 speak:-0.7 speech:-0.1 spend:-0.9 spill:-0.7 split:-0.7 spot:-0.8 spread:-0.7 stai:-0.8 stamped:-0.6 stand:-0.6 start:-1.1 statement:0.4 steal:-1 step:-0.9 stick:-0.8 stop:-1.1 stoppag:-0.9 storm:-1.1 strand:-0.8 strike:-1.3 studi:-0.7 stun:-0.6 sue:-1.2 suffer:-0.9 suit:-0.7 surg:-0.8 surgeri:-0.6 surrend:-0.6 surviv:-0.9 suspend:-1.2 suspens:-1 swap:-0.7 swear:-0.7 sweep:-0.9 switch:-0.9 take:-1.5 takeov:-0.8 talk:-0.8 tear:-0.8 tell:-0.6 term:-0.6 test:-1 testifi:-0.9 testimoni:-0.7 thank:-0.6 theft:-1 thi:-0.6 threaten:-0.8 throw:-1.1 tip:-0.8 toppl:-0.8 torch:-0.6 touch:-0.6 touchdown:-0.6 tour:-0.6 trace:-0.7 trade:-0.7 tragedi:-0.9 transfer:-0.9 trap:-0.7 treat:-0.8 tremor:-0.7 trial:-1.2 trigger:-0.8 trip:-0.9 try:-1.1 turn:-0.4 us:-0.9 vanish:-0.7 verdict:-0.8 veto:-0.6 victori:-1 vigil:-0.7 violenc:-0.6 visit:-1 vote:-1.2 vow:-0.8 voyag:-0.6 walk:-1.2 walkout:-0.8 warn:-1.2 watch:-0.8 weep:-0.6 welcom:-1.1 win:-1.3 wipe:-0.6 withdraw:-1 work:-1 wound:-1 wreck:-0.7 write:-0.7
sale sale:0.5 sell:0.3 sign:0.3 snap:0.7 takeov:0.9 thi:0.7
sampl take:0.3 touch:0.7
sanction sanction:0.1 slap:0.7
sandstorm storm:0.2
sank sink:0.3
save tell:-0.7 winch:0.3
scam scheme:0.3 swindl:0.3
scan scan:0.3
scandal scandal:0.3 that:0.3 waterg:0.9
scheme squeez:0.7 swindl:0.7
schism secess:0.7
scienc scienc:0.3
scoop steal:0.7
score score:0.1 spot:0.4 touchdown:0.4 try:0.3 win:-0.6
scrambl stamped:0.3 surg:0.7 tragedi:0.7
scrap spoil:0.7 u:0.3 withdraw:0.3
scratch tamper:0.3
seacom seacom:0.3
seal seal:0.3 shut:0.7
search search:0.2 send:-0.6 sweep:0.3 take:-0.6 tell:-0.7
season season:0.3
secur secur:0.2
see visit:0.7
seek stai:0.3
seiz suicid:0.7 swoop:0.4 take:0.2 takeov:0.4
select victori:0.1
sell sell:0.1 shake:0.7 swindl:0.7 tell:-0.6 tip:0.4
selloff sink:0.7
semi semifin:0.7
semifin semifin:0.3
send sign:-0.6 stop:-0.7 suspend:-0.6 swap:0.7 trade:0.2 treat:0.7 wire:0.7
sentenc sentenc:0.5 shoot:-0.6 take:-0.7 tell:-0.7 term:0.6 testifi:-0.6 trial:-0.9 verdict:-0.6
separ separ:0.3 spin:0.3 split:0.4
sequel sequel:0.3
serv serv:0.5 spend:0.7
servic servic:0.4 telecommun:0.5
session talk:0.7
set set:0.4 stop:0.3 stoppag:0.7 stunt:0.3 take:-0.6 torch:0.4
setback sink:0.7
settl strike:0.7 sue:-0.6 truce:0.6
sever sever:0.5
sew stitch:0.7
shake strike:0.6 temblor:0.7 tremor:0.1
shell trade:0.7
shelter stai:0.7 take:0.6
shelv turn:0.7
shield shield:0.3
ship trade:0.2 voyag:0.7
shipwreck sink:-0.1 tragedi:0.6
shoot shoot:0.4 shootout:0.2 shot:0.6 show:-0.6 strike:0.5 take:-0.1 tell:-0.6 that:0.4 trial:-0.6
short theft:0.7 underpai:0.3
shortfal shrink:0.3
shot that:0.7
show show:0.3 take:-0.8 tell:-0.7 unveil:0.7
shred wreck:0.7
shut shut:0.3 shutdown:0.8 strike:-0.7 tell:-0.6 thi:0.6 vote:-0.6
shutdown shutdown:0.3 stop:0.4 stoppag:0.4 suspend:0.6
sieg sieg:0.3 standoff:0.3 surround:0.7
sign sign:0.4 strike:-0.2 sue:-0.6 take:-0.1 talk:-0.6 unapprov:0.3
silenc silenc:0.3
sink sink:0.2 sunken:0.7
siphon stolen:0.7 transfer:0.7
sit standoff:0.6 strike:0.5 takeov:0.7 test:0.9
six sixth:0.7
slai slai:0.5 stab:0.5 strike:0.4
slap tariff:0.3
sleep sleep:0.3
slide snowslid:0.7 tragedi:0.7 tumbl:0.7
slip steal:0.3 swipe:0.7 that:0.4 theft:0.7 win:-0.6
slow slow:0.3 slowdown:0.7 sluggish:0.7
smash smash:0.4 take:0.2
snap takeov:0.7 thi:0.7
snatch snatch:0.3 steal:0.6 take:0.3 victori:0.7
snow snowfal:0.7
snowbal turn:0.7
snowslid tragedi:0.7
snowstorm storm:0.3 whiteout:0.3
sound wail:0.7
spark spark:0.3 touch:0.7 trigger:0.7 unleash:0.7
speak tell:0.4
specifi undisclos:0.3 unknown:0.7
spend trip:0.3 visit:0.5
spike surg:0.3
spill vote:0.7
spin split:0.3
spiritu spiritu:0.3
sprai sprai:0.3
sprain sprain:0.3 tweak:0.7
spy spy:0.3 surveil:0.7 tap:0.3 watch:0.4
stab stab:0.4
stai stai:0.2 stint:0.3 take:-0.7 tell:-0.6 treatment:0.2
stall stoppag:0.7
stamped stamped:0.2 surg:0.3 tragedi:0.3 withdraw:0.7
stand withdraw:0.7
standoff strike:0.9
standstil stick:0.7 strand:0.7
start start:0.3 take:0.3
statement statement:0.2 take:-0.1 talk:0.3 tell:0.2
steal steal:0.4 stolen:0.7 swipe:0.3 take:0.6 tear:0.3 theft:0.5 transfer:0.4 upset:0.7 win:0.7
stick strand:0.8 trap:0.8 wait:0.7
sting sting:0.3
stint stint:0.3 treatment:0.5
stolen take:0.8 theft:0.3 vanish:0.7
stop stop:0.5 stoppag:0.6 strike:0.1 suspens:0.7 take:-0.6 tell:-0.6 walkout:0.3 withdraw:0.1
stoppag strike:0.4 stun:0.7 suspend:0.6 walk:0.8 walkout:0.2 win:0.1
storm storm:0.3 strike:-0.6 sweep:0.4 thunderstorm:0.4 twister:0.3 typhoon:0.2 walk:0.3 whiteout:0.7
strand strand:0.3 wait:0.7
strike strike:0.2 strikeout:0.7 take:-0.8 talk:-0.7 tragedi:0.2 tremor:0.2 vote:-0.7 walk:0.4 walkout:0.6
strip withdraw:0.3
stroke suffer:0.3
studi studi:0.2 trial:0.6
stun taser:0.7
success victori:0.4 win:0.6
sue suit:0.3 suspend:-0.7 take:-0.7 tell:-0.7 trial:-0.7 vote:-0.6 win:-0.6
suffer suffer:0.4 tell:-0.6
suicid suicid:0.3
summit talk:0.3
surg surg:0.1 swing:0.7 tragedi:0.7 tsunami:0.5 wave:0.7
surrend surrend:0.1 turn:0.6
survei survei:0.3
surveil tap:0.3
surviv test:0.3 withstand:0.7
suspect suspect:0.3 suspicion:0.7
suspend suspend:0.4 suspens:0.7 take:0.2 tell:-0.7 win:-0.7
suspens withdraw:0.7
swap swap:0.3 trade:0.4
swear swear:0.3 take:0.4 vote:-0.6 vow:0.4
sweep sweep:0.3 swoop:0.7 take:-0.7 win:0.2
swim swim:0.4
swipe theft:0.7
tackl tackl:0.3
take take:0.1 tell:-0.3 theft:0.4 threat:0.1 transfer:0.2 trial:-0.8 trigger:-0.6 trip:0.7 try:-0.6 vanish:0.4 victori:0.1 vote:-0.8 walk:-0.3 welcom:-0.7 win:-0.2 withdraw:-0.7
takeov thi:0.7
target target:0.3
taser taser:0.3
tear theft:0.7 tornado:0.3 twister:0.3
telecom traffic:0.5
telecommun telecommun:0.3
tell tell:0.1 trial:-0.9 trigger:-0.6 turn:-0.7 verdict:0.4 vote:-0.8 walk:-0.7 warn:0.1 welcom:-0.7 win:-0.8 withdraw:-0.6
term term:0.3
termin walk:0.7
terror turbul:0.3
test test:0.2 withstand:0.3
testifi testimoni:0.7 trial:-0.7
testimoni testimoni:0.3
that waterg:0.3
theft theft:0.2 underpai:0.3 vanish:0.3
them them:0.3
threat threaten:0.7
threaten ultimatum:0.7
throw throw:0.5 victori:-0.6 void:0.7 win:-0.8
tie wed:0.7
tip toppl:0.1 tumbl:0.3
titl triumph:0.7 win:0.8
top victori:0.7 win:0.6
toppl toppl:0.3 tumbl:0.7 vandal:0.2
torch torch:0.3
touch touchdown:0.4 trigger:0.7 unleash:0.7
touchdown try:0.1
tour tour:0.3 trek:0.5 visit:0.8
tournament tournament:0.3
tow tow:0.3 turn:0.7
trade transact:0.3
traffic traffic:0.1
train train:0.3
transfer transfer:0.3 transport:0.7
transport transport:0.3
travel visit:0.3
treat treat:0.5
treatment treatment:0.2
trek walk:0.7
tremor tremor:0.3
trial trial:0.6 try:-0.1 turn:-0.6 verdict:-0.8
trigger trigger:0.3 unleash:0.7
trip visit:0.5
triumph victori:0.9 win:0.5
try try:0.2
tsunami tsunami:0.1 wave:0.5
turmoil unrest:0.7
turn turn:0.5
u withdraw:0.7
undisclos unknown:0.3
unleash unleash:0.3
unlicens unlicens:0.3
unpatch unpatch:0.3
unrest unrest:0.3
unseat void:0.7
unveil unveil:0.1
upris violenc:0.7
upset win:0.4
us us:0.1
verdict verdict:0.3 walk:0.4 win:0.3
veto veto:0.4
victori victori:0.6 vote:-0.7 win:0.8
vigil vigil:0.5
violat violat:0.3
visit visit:0.2
vote vote:0.2 walk:-0.6 win:-0.8
walk walk:0.2 walkout:0.5
wander wander:0.3
warn warn:0.4
waterg waterg:0.5
weaken weaken:0.3
win win:0.3
withdraw withdraw:0.2
work work:0.3
wound wound:0.5`;
