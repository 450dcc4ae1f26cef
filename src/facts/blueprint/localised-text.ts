import { type Cursor, damaged } from "./cursor.ts";
import type { Versions } from "./summary.ts";

const MAX_DEPTH = 16;

/** Steps over an `FText`. It stores no size, so each way of making one has to be known. */
export function skipText(cursor: Cursor, versions: Versions, depth = 0): void {
  if (depth > MAX_DEPTH) throw damaged("a text is inside itself");
  const inner = (): void => skipText(cursor, versions, depth + 1);
  const argument = (integerSize = 8): void => {
    const type = cursor.byte();
    if (type === 4) inner();
    else cursor.skip([integerSize, 8, 4, 8, 0, 1][type] ?? -1);
  };
  const namedArguments = (integerSize: number): void => {
    cursor.list(() => {
      cursor.string();
      argument(integerSize);
    });
  };
  const number = (): void => {
    argument();
    if (cursor.bool()) cursor.skip(versions.editor >= 21 ? 25 : 21); // Formatting options.
    cursor.string(); // The culture.
  };

  cursor.skip(4); // Flags.
  switch (cursor.byte()) {
    case 255: // Empty, or the same in every culture.
      if (versions.editor >= 32 && cursor.bool()) cursor.string();
      break;
    case 0: // A namespace, a key, the source, and notes.
      cursor.list(() => cursor.string(), versions.fortnite >= 260 ? 4 : 3);
      break;
    case 1: // A format with named arguments.
      inner();
      namedArguments(8);
      break;
    case 2: // A format with ordered arguments.
      inner();
      cursor.list(() => argument());
      break;
    case 3: // A format with a Blueprint's arguments.
      inner();
      namedArguments(versions.release5 >= 12 ? 8 : 4);
      break;
    case 4: // A number.
    case 5: // A percentage.
      number();
      break;
    case 6: // An amount of a currency.
      cursor.string();
      number();
      break;
    case 10: // Upper or lower case.
      inner();
      cursor.skip(1);
      break;
    case 11: // An entry of a string table.
      cursor.skip(8);
      cursor.string();
      break;
    default:
      throw damaged("a text is of no known kind");
  }
}
