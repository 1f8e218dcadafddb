const CREDENTIALS = /(:\/\/)[^\s/]*@/g;
const SECRET_PARAMETER =
  /([?&;][\w.-]{0,40}(?:key|token|secret|pass|pwd|auth|sig|credential|session)[\w.-]{0,40}=)[^\s&#"]+/gi;

/** Hides the passwords and tokens of every URL in a text that is bound for a log or a message. */
export function redact(text: string): string {
  return text.replace(CREDENTIALS, "$1***@").replace(SECRET_PARAMETER, "$1***");
}
