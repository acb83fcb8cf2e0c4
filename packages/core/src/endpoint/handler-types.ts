import type { AnySender } from "../sender/sender.js";
import type { Delivery } from "../verify/delivery.js";
import type { AnySchema, EventOf, EventsOf, OutputsOf, SchemaMap } from "../verify/options.js";

/** What a store with transactions adds to a delivery. */
export type WithTransaction<Transaction> = [Transaction] extends [never]
  ? unknown
  : {
      /** Opens the transaction in which this delivery is marked done. Both commit, or neither. */
      readonly transaction: () => Promise<Transaction>;
    };

type AlwaysIn<S> = S extends { readonly "~always"?: infer Names }
  ? keyof NonNullable<Names> & ("id" | "tenant")
  : never;

/** The delivery that a handler gets. `Tenant` is `never` unless a key function names one. */
export type DeliveryOf<
  S extends AnySender,
  Event = EventOf<S>,
  Transaction = never,
  Tenant = never,
  Type extends string | undefined = string | undefined,
> = Delivery<Event, Type> &
  WithTransaction<Transaction> &
  Readonly<Record<AlwaysIn<S> | ([Tenant] extends [never] ? never : "tenant"), string>>;

/** The entries of a map whose keys are written out, without its index signature. */
type Named<Events> = { [Key in keyof Events as string extends Key ? never : Key & string]: Events[Key] };

type ActionOf<Event> = Event extends { action: infer Action extends string } ? Action : never;
type WithAction<Event, Action> = Event extends { action: infer Own } ? (Action extends Own ? Event : never) : never;

/** `a.b.c` gives `a.*` and `a.b.*`. */
type PrefixesOf<Type> = Type extends `${infer Head}.${infer Rest}`
  ? `${Head}.*` | `${Head}.${PrefixesOf<Rest>}`
  : never;

/** Every handler-map key that these event types allow. */
type KeysOf<Events> = {
  [Type in keyof Events & string]: Type | PrefixesOf<Type> | ActionKeys<Type, ActionOf<Events[Type]>>;
}[keyof Events & string];
type ActionKeys<Type extends string, Action extends string> = [Action] extends [never]
  ? never
  : string extends Action
    ? `${Type}.*`
    : `${Type}.${Action | "*"}`;

/** The types that a key matches. */
type TypesFor<Events, Key> = Key extends keyof Events
  ? Key
  : Key extends `${infer Prefix}.*`
    ? Extract<keyof Events, Prefix | `${Prefix}.${string}`>
    : Key extends `${infer Type extends keyof Events & string}.${string}`
      ? Type
      : never;

type EventFor<Events, Key> = Key extends keyof Events
  ? Events[Key]
  : Key extends `${infer Type extends keyof Events & string}.${infer Action}`
    ? WithAction<Events[Type], Action>
    : never;

/** For a schema map, each key's output. Otherwise it has no keys. */
type Outputs<Schema> = Schema extends { "~standard": unknown }
  ? unknown
  : Schema extends SchemaMap
    ? OutputsOf<Schema>
    : unknown;

/** The keys among `Keys` that are prefixes of `Name`. */
type Matching<Keys, Name> = Keys extends `${infer Start}*` ? (Name extends `${Start}${string}` ? Keys : never) : never;

type Longest<Keys, All = Keys> = Keys extends `${infer Start}*`
  ? [Extract<Exclude<All, Keys>, `${Start}${string}`>] extends [never]
    ? Keys
    : never
  : never;

/** The order of `byType`: the whole name, then the type without its action, then the longest prefix, and else `Own`. */
type Applied<Out, Name extends string, Type, Own> = Name extends keyof Out
  ? Out[Name]
  : Type extends keyof Out
    ? Out[Type]
    : [Matching<keyof Out, `${Name}.`>] extends [never]
      ? Own
      : Out[Longest<Matching<keyof Out, `${Name}.`>> & keyof Out];

/** The schema keys that take a part of a handler key's events: those under a prefix, or a type's actions. */
type Narrower<Keys, Key extends string, Types> =
  IsPattern<Key> extends true
    ? never
    : Key extends `${infer Start}*`
      ? Extract<Keys, `${Start}${string}` | (Start extends `${infer Type}.` ? Type : never)>
      : Exclude<Extract<Keys, `${Key}.${string}`>, `${Key}.*` | Types>;

/** The event of a key that the sender's types allow. */
type KnownEvent<Events, Out, Key extends string, Type = TypesFor<Events, Key>> = Type extends keyof Events & string
  ? Key extends `${string}*`
    ? Applied<Out, Type, Type, Events[Type]>
    : Applied<Out, Key, Type, EventFor<Events, Key>>
  : never;

/** The event of any other key. If the schema map has `issues`, then `issues.opened` is taken as its action. */
type OtherEvent<Own, Out, Key extends string> = Applied<
  Out,
  Key,
  Key extends `${infer Type}.${string}` ? Type : Key,
  Own
>;

/** The event of a type that no schema map covers. */
type OwnEvent<S extends AnySender, Schema extends AnySchema> = EventOf<
  S,
  [keyof Outputs<Schema>] extends [never] ? Schema : undefined
>;

/** Whether any text may be a type, as for a sender that has no list of them. */
type IsOpen<S extends AnySender, Schema extends AnySchema> = string extends keyof EventsOf<S, Schema> ? true : false;

/** The event and the type that the handler for `Key` gets. */
type Route<
  S extends AnySender,
  Schema extends AnySchema,
  Key extends string,
  Events = Named<EventsOf<S, Schema>>,
  Out = Outputs<Schema>,
> =
  Key extends KeysOf<Events>
    ? {
        event: KnownEvent<Events, Out, Key> | Out[Narrower<keyof Out, Key, keyof Events> & keyof Out];
        type: TypesFor<Events, Key> & string;
      }
    : {
        event: OtherEvent<OwnEvent<S, Schema>, Out, Key> | Out[Narrower<keyof Out, Key, keyof Events> & keyof Out];
        type: [Key, IsOpen<S, Schema>] extends ["*", false] ? string | undefined : string;
      };

/** The handler keys that are wider than a schema key. `a.b` gives `*`, `a*`, `a`, `a.*` and `a.b*`. */
type Wider<Key, Start extends string = "", Found = never> = Key extends `${infer Next}${infer Rest}`
  ? Wider<Rest, `${Start}${Next}`, Found | `${Start}*` | (Next extends "." ? Start : never)>
  : Found | (Start extends `${string}*` ? never : `${Start}*`);

/** The pattern of the handler keys that a schema key covers. */
type Covered<Key> = Key extends `${infer Start}*`
  ? `${Start}${string}`
  : Key extends `${string}.${string}`
    ? never
    : `${Key & string}.${string}`;

/** An object with the keys that a handler map may have. In a union, `string` would swallow the others. */
type HandlerKeys<S extends AnySender, Schema extends AnySchema, Keys = keyof Named<Outputs<Schema>>> = Record<
  KeysOf<Named<EventsOf<S, Schema>>> | (Keys & string) | (IsOpen<S, Schema> extends true ? Wider<Keys> : "*"),
  unknown
> &
  (IsOpen<S, Schema> extends true
    ? { [Key in Exclude<Keys, "*"> as Covered<Key>]: unknown } & Record<string, unknown>
    : unknown);

type IsPattern<Key extends string> = Record<never, never> extends Record<Key, unknown> ? true : false;

type Routed<S extends AnySender, Route, Transaction, Tenant> = Route extends {
  event: infer Event;
  type: infer Type extends string | undefined;
}
  ? DeliveryOf<S, Event, Transaction, Tenant, Type>
  : never;

/** Declared as a method, whose parameters are checked loosely, so that an open map accepts narrower handlers. */
type MapHandler<Input, Host extends readonly unknown[]> = { handle(delivery: Input, ...host: Host): unknown }["handle"];

/**
 * An index signature must also accept the handlers of named keys, whose schemas may differ. This does. Its generic
 * overload keeps TypeScript from taking a handler's parameter types from it.
 */
type AnyMapHandler<Input, Host extends readonly unknown[]> = {
  handle(delivery: Input, ...host: Host): unknown;
  handle<_>(delivery: Input, ...host: Host): unknown;
}["handle"];

/** Keeps a function of the wrong shape from passing as a map, which it would since every key is optional. */
type NoFunction = { [Symbol.hasInstance]?: never };

type HandlerFor<
  S extends AnySender,
  Schema extends AnySchema,
  Key extends string,
  Host extends readonly unknown[],
  Transaction,
  Tenant,
> =
  | MapHandler<Routed<S, Route<S, Schema, Key>, Transaction, Tenant>, Host>
  | ([IsPattern<Key>, Schema] extends [true, SchemaMap]
      ? AnyMapHandler<DeliveryOf<S, EventOf<S, Schema>, Transaction, Tenant, string>, Host>
      : never);

/** This has no `as` clause, because handlers that are written inside a generic call would then get no types. */
type HandlerMap<
  S extends AnySender,
  Schema extends AnySchema,
  Host extends readonly unknown[],
  Transaction,
  Tenant,
  Keys = HandlerKeys<S, Schema>,
> = {
  [Key in keyof Keys]?: HandlerFor<S, Schema, Key & string, Host, Transaction, Tenant>;
} & NoFunction;

/**
 * `Value`, unless `Host` is the default, which alone is read-only. A function cannot be indexed, so a test could not call
 * one handler of a map that might be a function. A plain conditional type would accept nothing while `Host` is generic.
 */
type IfGiven<Host, Value, Key extends string = Host extends unknown[] ? "given" : never> = Record<Key, Value>[Key];

/**
 * A map of handlers, whose keys are types, types with an action, prefixes or `*`. If `Host` is given, such as `[]` or
 * `[req, res]`, it may also be one function for all events.
 *
 * @example
 * export const handlers: Handlers<typeof stripe> = { "invoice.paid": ({ event }) => markPaid(event) };
 */
export type Handlers<
  S extends AnySender,
  Schema extends AnySchema = undefined,
  Host extends readonly unknown[] = readonly [],
  Transaction = never,
  Tenant = never,
> =
  | IfGiven<Host, (delivery: DeliveryOf<S, EventOf<S, Schema>, Transaction, Tenant>, ...host: Host) => unknown>
  | HandlerMap<S, Schema, Host, Transaction, Tenant>;
