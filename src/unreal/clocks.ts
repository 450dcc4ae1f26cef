/** Each counts from when this machine loaded the map, so no two machines agree. */
export const LOCAL_CLOCKS: readonly string[] = [
  "GetTimeSeconds",
  "TimeSeconds",
  "GetRealTimeSeconds",
  "RealTimeSeconds",
  "GetUnpausedTimeSeconds",
  "GetGameTimeInSeconds",
];

/** The world's own clock, less its argument. */
export const TIME_SINCE = "TimeSince";

/** The game state's estimate of the server's `GetTimeSeconds`. */
export const SHARED_CLOCK = "GetServerWorldTimeSeconds";
