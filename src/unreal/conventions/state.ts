// Guesses from a team's names. Each may lower a finding to a notice, and no more.

export const DEBUG_SWITCH = /^b\w*(?:Debug|Verbose)/;

/** Its callers are told to be on the server. */
export const NAMED_FOR_SERVER = /^(?:Server|Auth(?:ority)?)(?:[A-Z_])|(?:OnServer|ServerOnly|_Server|_Auth(?:ority)?)$/;
/** It fills in an object that is being made. */
export const NAMED_FOR_SET_UP =
  /^(?:[Ii]nit|Deinit|[Ss]et[Uu]p|SetDefaults|Copy|Construct|Load(?:From|Data|Save|Game|State))/;
