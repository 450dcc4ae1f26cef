import type { Span } from "./text.ts";
import type { TypeName } from "./type-name.ts";

/** A parameter or local. Each name that refers to it points at this one object. */
export interface Variable {
  readonly name: string;
  /** `auto` where it is deduced. */
  readonly type: TypeName;
  readonly line: number;
  /** Set for a parameter of the function itself, but not for a lambda's. */
  readonly parameterIndex?: number;
  readonly initialValue?: Expression;
  /** The container, for the variable of a range loop. */
  readonly elementOf?: Expression;
  /** The variable itself is assigned somewhere after its declaration. */
  isReassigned: boolean;
}

interface Located extends Span {
  readonly line: number;
}

/** `Health`, `EState::Dead`, `ThisClass::OnHit`. */
export interface Name extends Located {
  readonly kind: "name";
  readonly name: string;
  /** The qualifier next to the name, or "". */
  readonly scope: string;
  readonly variable?: Variable;
}

export interface This extends Located {
  readonly kind: "this";
}

export interface Literal extends Located {
  readonly kind: "literal";
  readonly type: "bool" | "number" | "string" | "null";
  /** As written; a string has no quotes, and `TEXT()` around it is dropped. */
  readonly value: string;
}

/** `Hit.Location`, `Target->Health`. `this->Health` is a plain name. */
export interface Member extends Located {
  readonly kind: "member";
  readonly object: Expression;
  readonly name: string;
  readonly isArrow: boolean;
}

/** A call of a function, method, macro or constructor. `this->Fire()` has no receiver. */
export interface Call extends Located {
  readonly kind: "call";
  /** Empty when what is called is itself an expression; that is then the receiver. */
  readonly name: string;
  /** `Super` in `Super::Tick()`, or "". */
  readonly scope: string;
  readonly receiver?: Expression;
  readonly isArrow: boolean;
  /** The local that is called, such as a lambda. */
  readonly variable?: Variable;
  readonly typeArguments: readonly TypeName[];
  readonly arguments: readonly Expression[];
}

export interface Index extends Located {
  readonly kind: "index";
  readonly object: Expression;
  readonly index: Expression;
}

/** `!`, `-`, `+`, `~`, `*` or `&`. */
export interface Unary extends Located {
  readonly kind: "unary";
  readonly operator: string;
  readonly operand: Expression;
}

export interface Binary extends Located {
  readonly kind: "binary";
  readonly operator: string;
  readonly left: Expression;
  readonly right: Expression;
}

/** `=` and the compound assignments. `++` and `--` are `+= 1` and `-= 1`. */
export interface Assignment extends Located {
  readonly kind: "assignment";
  readonly operator: string;
  readonly target: Expression;
  readonly value: Expression;
}

export interface Ternary extends Located {
  readonly kind: "ternary";
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

export interface Cast extends Located {
  readonly kind: "cast";
  /** `Cast`, `CastChecked`, `static_cast` and the like, or "" for the C form. */
  readonly style: string;
  readonly type: TypeName;
  readonly operand: Expression;
}

/** A value built from parts: braces, `new`, the arguments of `FVector V(X, Y, Z)`, and anything rarer. */
export interface Composite extends Located {
  readonly kind: "composite";
  readonly type?: TypeName;
  readonly parts: readonly Expression[];
}

export interface Lambda extends Located {
  readonly kind: "lambda";
  /** As written: `this`, `&`, `=`, `WeakThis`. */
  readonly captures: readonly string[];
  readonly parameters: readonly Variable[];
  readonly body: Block;
}

/** An expression, since a condition can be one. */
export interface Declaration extends Located {
  readonly kind: "declaration";
  readonly variable: Variable;
}

export type Expression =
  | Name
  | This
  | Literal
  | Member
  | Call
  | Index
  | Unary
  | Binary
  | Assignment
  | Ternary
  | Cast
  | Composite
  | Lambda
  | Declaration;

export interface Block extends Located {
  readonly kind: "block";
  readonly statements: readonly Statement[];
}

export interface ExpressionStatement extends Located {
  readonly kind: "expression";
  readonly expression: Expression;
}

export interface If extends Located {
  readonly kind: "if";
  readonly condition: Expression;
  readonly whenTrue: Statement;
  readonly whenFalse?: Statement;
}

export interface Loop extends Located {
  readonly kind: "loop";
  readonly condition?: Expression;
  /** A `do` loop tests after its body. */
  readonly testsFirst: boolean;
  readonly update?: Expression;
  /** The variables of a range loop; several for a structured binding. */
  readonly elements: readonly Variable[];
  readonly body: Statement;
}

export interface Switch extends Located {
  readonly kind: "switch";
  readonly subject: Expression;
  /** `default` has no value. */
  readonly cases: readonly { readonly value?: Expression; readonly body: Block }[];
}

export interface Return extends Located {
  readonly kind: "return";
  readonly value?: Expression;
}

export interface Jump extends Located {
  readonly kind: "break" | "continue";
}

/** Statements under `#if`. Each arm's condition includes the failure of those before it. */
export interface BuildSwitch extends Located {
  readonly kind: "build-switch";
  readonly arms: readonly { readonly condition: string; readonly isElse: boolean; readonly body: Block }[];
}

export type Statement = Block | ExpressionStatement | If | Loop | Switch | Return | Jump | BuildSwitch;

export interface Body {
  readonly parameters: readonly Variable[];
  readonly block: Block;
  /** What could not be parsed; `block` holds the rest. */
  readonly unreadable: readonly Span[];
}
