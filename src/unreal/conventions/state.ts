// Guesses from a team's names. Each may lower a finding to a notice, and no more.

export const DEBUG_SWITCH = /^b\w*(?:Debug|Verbose)/;
