// The root package's main module.
export * from "@hookvet/core";
export * from "@hookvet/inbox";
