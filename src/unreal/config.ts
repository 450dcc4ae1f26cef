/** Where DefaultEngine.ini sets console variables. A later section outranks an earlier one. */
export const CONSOLE_VARIABLE_SECTIONS = ["SystemSettings", "ConsoleVariables"] as const;

/** The console variables that change how replication works. The engine leaves each of them off. */
export const NETWORK_SWITCHES = {
  pushModel: "net.IsPushModelEnabled",
  iris: "net.Iris.UseIrisReplication",
  registeredSubObjectList: "net.SubObjects.DefaultUseSubObjectReplicationList",
  delayUnmappedRpcs: "net.DelayUnmappedRPCs",
} as const;

export type NetworkSwitch = keyof typeof NETWORK_SWITCHES;
