// Each script writes to one key at most, and gives the same answer if a client resends it after a lost reply.
// The values "running:<owner>", "done:<owner>" and "pinned:<digest>" exist on users' servers, so they must not change.

export const REFUSED = 0;
export const GRANTED = 1;
export const DONE = 2;

/**
 * Sets the first key to ARGV[1] for ARGV[2] milliseconds, if it holds that already or all the keys are free.
 * It claims, renews and pins.
 */
export const HOLD = `local answer = ${GRANTED}
for _, key in ipairs(KEYS) do
local held = redis.call("GET", key)
if held == ARGV[1] then break end
if held and held:sub(1, 5) == "done:" then return ${DONE} end
if held then answer = ${REFUSED} end
end
if answer == ${GRANTED} then redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2]) end
return answer`;

/** Sets the key to ARGV[2] for ARGV[3] milliseconds, if it holds ARGV[1] or ARGV[2], or has expired. */
export const COMPLETE = `local held = redis.call("GET", KEYS[1])
if held and held ~= ARGV[1] and held ~= ARGV[2] then return ${REFUSED} end
redis.call("SET", KEYS[1], ARGV[2], "PX", ARGV[3])
return ${GRANTED}`;

/** Removes the key if it holds ARGV[1]. */
export const RELEASE = `if redis.call("GET", KEYS[1]) ~= ARGV[1] then return ${REFUSED} end
redis.call("DEL", KEYS[1])
return ${GRANTED}`;

/** Removes the key if it is done. */
export const FORGET = `local held = redis.call("GET", KEYS[1])
if held and held:sub(1, 5) == "done:" then redis.call("DEL", KEYS[1]) end
return ${GRANTED}`;

/** Gives what HOLD would give to a new owner, and changes nothing. */
export const PEEK = `local held = redis.call("GET", KEYS[1])
if not held then return ${GRANTED} end
return held:sub(1, 5) == "done:" and ${DONE} or ${REFUSED}`;
