import { BODY_FUNCTIONS } from '../api/actions';

/**
 * The part of the API that lives inside Lua: globals and objects over the host's plain functions. It is given those,
 * and returns the ones that the host calls. `quickjs/prelude.ts` is its twin.
 */
export const PRELUDE = String.raw`
local host = ...
local G, type, pairs, ipairs, next, select, error, rawget, rawset, setmetatable, getmetatable, tostring, load =
  _G, type, pairs, ipairs, next, select, error, rawget, rawset, setmetatable, getmetatable, tostring, load
local floor, insert, remove, concat, sort = math.floor, table.insert, table.remove, table.concat, table.sort

for _, name in ipairs({'io', 'os', 'debug', 'package', 'require', 'dofile', 'loadfile', 'warn'}) do G[name] = nil end
string.dump = nil
function G.load(code, name, _, ...) return load(code, name, 't', ...) end
function math.random(low, high)
  if not low then return host.rnd() end
  if not high then low, high = 1, low end
  if low > high then error("bad argument to 'random' (interval is empty)", 2) end
  return low + floor(host.rnd(high - low + 1))
end
math.randomseed = host.srand

local function sortedKeys(members)
  local keys = {}
  for key in pairs(members) do keys[#keys + 1] = key end
  sort(keys, function(a, b) return tostring(a) < tostring(b) end)
  return keys
end

-- Getters and setters by owner and key.
local getters, setters = {}, {}
for name, run in pairs(host) do
  local owner, key, equals = name:match('^(%w+)%.(%w+)(=?)$')
  if owner then
    getters[owner], setters[owner] = getters[owner] or {}, setters[owner] or {}
    ;(equals == '' and getters or setters)[owner][key] = run
  elseif name:sub(1, 2) ~= '__' then
    G[name] = run
  end
end

local PRIVATE = {__id = true, __type = true, __name = true}
local function eachOf(object, ...)
  local plain = {}
  for _, keys in ipairs({...}) do
    for key in next, keys do if not PRIVATE[key] then plain[key] = object[key] end end
  end
  return next, plain
end

-- Gives the function that sets a key which the object lacks.
local function ownDataSetter(owner, isEntity)
  local allowed = {}
  return function(object, key, value)
    if type(key) == 'string' and not allowed[key] then
      host.__checkOwnData(owner, key, isEntity, type(value) == 'table' or type(value) == 'function')
      allowed[key] = true
    end
    rawset(object, key, value)
  end
end

for owner, get in pairs(getters) do
  local set, setOwnData = setters[owner], ownDataSetter(owner, false)
  G[owner] = owner ~= 'entity' and setmetatable({}, {
    __index = function(_, key) local read = get[key] if read then return read() end end,
    __newindex = function(object, key, value)
      if set[key] then set[key](value)
      elseif get[key] then error(key .. ' cannot be set.', 0)
      else setOwnData(object, key, value) end
    end,
    __pairs = function(object) return eachOf(object, get, object) end,
  }) or nil
end

local get, set, getField, setField = getters.entity, setters.entity, host.__getField, host.__setField
-- These two can still be read after the entity has left the game.
local KEPT = {type = '__type', name = '__name'}
local getLive = {}
for key, read in pairs(get) do if not KEPT[key] then getLive[key] = read end end
local removals = 0
local function removeEntity(entity)
  if type(entity) ~= 'table' then error('Write entity:remove(), with a colon.', 0) end
  removals = removals + 1
  host.__remove(entity.__id)
end

local metatables = {}
local function metatableOf(name)
  if metatables[name] then return metatables[name] end
  local fields, setOwnData = {}, ownDataSetter(name, true)
  for _, field in ipairs(host.__fieldNames(name)) do fields[field] = true end
  metatables[name] = {
    __index = function(entity, key)
      if fields[key] then return getField(entity.__id, key) end
      local read = getLive[key]
      if read then return read(entity.__id) end
      if KEPT[key] then return entity[KEPT[key]] end
      if key == 'remove' then return removeEntity end
    end,
    __newindex = function(entity, key, value)
      local write = set[key]
      if fields[key] then setField(entity.__id, key, value)
      elseif write then write(entity.__id, value)
      elseif get[key] then error(key .. ' cannot be set.', 0)
      else setOwnData(entity, key, value) end
    end,
    __pairs = function(entity) return eachOf(entity, get, fields, entity) end,
  }
  return metatables[name]
end

-- One table for each entity, so that scripts can compare them and keep their own data on them.
local known, knownCount, sweepAt = {}, 0, 64
local definitions, defined, handlers, acting = {}, {}, {}, {}
local hasOwnDrawing = false
local function runHook(entity, name)
  local definition = definitions[entity.__type]
  local hook = definition and definition[name]
  if hook then hook(entity) end
end
local function entityOf(id)
  if not id or known[id] then return known[id] end
  local name = get.type(id)
  local entity = setmetatable({__id = id, __type = name, __name = get.name(id)}, metatableOf(name))
  known[id], knownCount = entity, knownCount + 1
  runHook(entity, 'init')
  return entity
end
local function entities(name)
  local list = host.entities(name)
  for index, id in ipairs(list) do list[index] = entityOf(id) end
  return list
end
local function forgetTheGone()
  knownCount = 0
  for id in pairs(known) do
    if get.alive(id) then knownCount = knownCount + 1 else known[id] = nil end
  end
  sweepAt = knownCount * 2 + 64
end

local function show(value, depth)
  if type(value) == 'string' and depth > 0 then return '"' .. value .. '"' end
  local meta = getmetatable(value)
  if type(value) ~= 'table' or type(meta) == 'table' and meta.__tostring then return tostring(value) end
  if depth > 2 then return '{...}' end
  local parts, length = {}, #value
  for index = 1, math.min(length, 100) do parts[index] = show(value[index], depth + 1) end
  for _, key in ipairs(sortedKeys(value)) do
    local isItem = math.type(key) == 'integer' and key >= 1 and key <= length
    if not isItem and #parts < 100 then parts[#parts + 1] = tostring(key) .. '=' .. show(value[key], depth + 1) end
  end
  return '{' .. concat(parts, ', ') .. '}'
end
local function showAll(...)
  local parts = {...}
  for index = 1, select('#', ...) do parts[index] = show(parts[index], 0) end
  return concat(parts, ' ')
end

function printh(...) host.__log(showAll(...)) end
console = {log = printh}
local hostPrint, hostRnd = host.print, host.rnd
function print(text, x, y, colour) return (hostPrint(type(text) == 'string' and text or show(text, 0), x, y, colour)) end
function rnd(limit)
  if type(limit) == 'table' then return limit[floor(hostRnd(#limit)) + 1] end
  return hostRnd(limit)
end
function pal(from, to, screen)
  if type(from) ~= 'table' then return host.pal(from, to, screen) end
  -- PICO-8 has 16 colours and its lists count from 1, so the 16th of a list is for colour 0.
  for colour, other in pairs(from) do host.pal(#from == 16 and colour == 16 and 0 or colour, other, to) end
end
function spawn(name, x, y, fields) return (entityOf(host.spawn(name, x, y, fields))) end
function find(name) return (entityOf(host.find(name))) end
G.entities = entities
function on(event, handler)
  host.on(event)
  if type(handler) ~= 'function' then error('on needs a function to call.', 0) end
  local listeners = {table.unpack(handlers[event] or {})}
  listeners[#listeners + 1] = handler
  handlers[event] = listeners
end
function define(name, definition)
  local given, hooks = {}, {}
  for key, value in pairs(definition or {}) do
    given[key] = value
    if type(value) == 'function' then hooks[#hooks + 1] = key end
  end
  host.define(name, given, hooks)
  if not definitions[name] then defined[#defined + 1] = name end
  definitions[name], metatables[name] = given, nil
  hasOwnDrawing = hasOwnDrawing or given.draw ~= nil
  for id, entity in pairs(known) do if entity.type == name then known[id] = nil end end
end

local theHero = hero
local function idOfBody(name, body)
  if body == theHero or body == nil and name == 'hurt' then return 0 end
  return type(body) == 'table' and rawget(body, '__id') or error(name .. ' needs the hero or an entity.', 0)
end
for _, name in ipairs({${BODY_FUNCTIONS.map((name) => `'${name}'`).join(', ')}}) do
  G[name] = function(body, first, second)
    if name == 'hurt' then removals = removals + 1 end
    return (host[name](idOfBody(name, body), first, second))
  end
end

function flr(value) return floor(value or 0) end
function ceil(value) return -floor(-(value or 0)) end
function abs(value) return math.abs(value or 0) end
function min(a, b) return math.min(a or 0, b or 0) end
function max(a, b) return math.max(a or 0, b or 0) end
function sgn(value) return (value or 0) < 0 and -1 or 1 end
function sqrt(value) return math.sqrt(math.max(value or 0, 0)) end
function sub(text, first, last)
  first = floor(first or 1)
  if last and type(last) ~= 'number' and not tonumber(last) then last = first end
  return tostring(text):sub(first, floor(last or -1))
end

-- In PICO-8's flags, 1 is hexadecimal, 2 a number's 32 bits as a whole number, and 4 gives 0 in place of nil.
function tostr(value, flags)
  flags = flags == true and 1 or floor(flags or 0)
  if type(value) ~= 'number' or flags & 3 == 0 then return tostring(value) end
  local bits = floor(value * 0x10000)
  if flags & 1 == 0 then return tostring(bits) end
  if flags & 2 ~= 0 then return ('0x%08x'):format(bits & 0xffffffff) end
  return ('0x%04x.%04x'):format(bits >> 16 & 0xffff, bits & 0xffff)
end
function tonum(text, flags)
  flags = floor(flags or 0)
  if type(text) == 'boolean' then return text and 1 or 0 end
  local isHex = flags & 1 ~= 0 and type(text) == 'string'
  local number = text and tonumber(isHex and '0x' .. text:gsub('^0[xX]', '') or text)
  if number and flags & 2 ~= 0 then return number / 0x10000 end
  return number or flags & 4 ~= 0 and 0 or nil
end

-- The dialect puts this round each divisor that could be 0, where Lua would stop and PICO-8 goes on.
local ZERO = setmetatable({}, {
  __idiv = function(number) return number < 0 and -32768 or 32767 end,
  __mod = function() return 0 end,
})
function __divisor(value) return value == 0 and ZERO or value end

cocreate, coresume, costatus, yield = coroutine.create, coroutine.resume, coroutine.status, coroutine.yield

function add(list, value, index)
  if not list then return end
  if index then insert(list, math.max(1, math.min(floor(index), #list + 1)), value) else list[#list + 1] = value end
  return value
end
function del(list, value)
  for index = 1, list and #list or 0 do
    if list[index] == value then return remove(list, index) end
  end
  return nil
end
function deli(list, index)
  index = floor(index or list and #list or 0)
  if list and index >= 1 and index <= #list then return remove(list, index) end
  return nil
end
function count(list, value)
  if not list or value == nil then return list and #list or 0 end
  local found = 0
  for index = 1, #list do if list[index] == value then found = found + 1 end end
  return found
end
local function all(list)
  local index, last = 0, nil
  return function()
    if not list then return nil end
    -- If the value in hand was deleted, the next one has taken its place.
    if index == 0 or list[index] == last then index = index + 1 end
    while list[index] == nil and index < #list do index = index + 1 end
    last = list[index]
    return last
  end
end
G.all = all
function foreach(list, action) for value in all(list) do action(value) end end

-- The loop functions are looked up on every call, so that a script can change scene by reassigning them.
local function global(name)
  local value = rawget(G, name)
  return type(value) == 'function' and value
end

local function prepare()
  for _, name in ipairs(host.__namesTakenOver()) do
    local owner, key = name:match('^(%w+)%.(%w+)$')
    if not owner then G[name] = nil else getters[owner][key], setters[owner][key] = nil, nil end
    if owner == 'entity' then getLive[key] = nil end
  end
end

local function init()
  for _, name in ipairs(defined) do entities(name) end
  if global('_init') then _init() end
end

local function hear()
  for _, event in ipairs(host.__events()) do
    local listeners = handlers[event.kind]
    if listeners or event.hook and defined[1] then
      local entity = entityOf(event.id)
      if event.hook then runHook(entity, event.hook) end
      for _, handler in ipairs(listeners or {}) do
        local facts = {entity = entity}
        for key, value in pairs(event.facts) do facts[key] = value end
        if event.kind == 'hurt' or event.kind == 'die' then facts.cancel = function() host.__cancel(event.kind) end end
        handler(facts)
      end
    end
  end
end

local function runHandlers(event)
  local listeners = handlers[event]
  if not listeners then return end
  for index = 1, #listeners do listeners[index]({}) end
end

local function drawEntities()
  local x, y = host.camera()
  for _, id in ipairs(host.__drawn()) do
    local entity = entityOf(id)
    host.camera(getters.view.x(), getters.view.y())
    if entity.alive then runHook(entity, 'draw') end
  end
  host.camera(x, y)
end

local function loop()
  local isDue = host.__beginFrame(not global('_update60') and global('_update') and 30 or 60)
  if defined[1] then
    acting = host.__acting() or acting
    local ids = acting
    removals = 0
    for index = 1, #ids do
      local entity = known[ids[index]] or entityOf(ids[index])
      if removals == 0 or entity.alive then runHook(entity, 'update') end
    end
  end
  runHandlers('update')
  if not isDue then return end
  local update = global('_update60') or global('_update')
  if update then update() end
  if hasOwnDrawing then drawEntities() end
  if global('_draw') then _draw() end
  runHandlers('draw')
  if knownCount > sweepAt then forgetTheGone() end
end

local function prompt(run) return showAll(run()) end
local function describe(thrown) return type(thrown) == 'string' and thrown or 'The script threw ' .. show(thrown, 1) .. '.' end

return prepare, init, hear, loop, prompt, describe
`;
