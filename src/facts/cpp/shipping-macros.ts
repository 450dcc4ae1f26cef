/** The engine's build switches in a shipping build. `WITH_SERVER_CODE` is that of the server, where cheats would land. */
export const SHIPPING_MACROS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    UE_BUILD_SHIPPING: "1",
    UE_BUILD_TEST: "0",
    UE_BUILD_DEVELOPMENT: "0",
    UE_BUILD_DEBUG: "0",
    UE_EDITOR: "0",
    WITH_EDITOR: "0",
    WITH_EDITORONLY_DATA: "0",
    WITH_SERVER_CODE: "1",
    WITH_DEV_AUTOMATION_TESTS: "0",
    WITH_AUTOMATION_TESTS: "0",
    WITH_GAMEPLAY_DEBUGGER: "0",
    UE_WITH_CHEAT_MANAGER: "0",
    UE_ENABLE_DEBUG_DRAWING: "0",
    ENABLE_DRAW_DEBUG: "0",
    ENABLE_VISUAL_LOG: "0",
    ALLOW_CONSOLE: "0",
    DO_CHECK: "0",
    NO_LOGGING: "1",
    STATS: "0",
  }),
);
