// Reads MicroPython's own structures (py/bc.h and py/objfun.h), without disturbing the flash cache.

const MORE = 0x80; // in a number of several bytes

/** The qstrs [file, name] of the function that an `mp_code_state_t` belongs to. */
export function functionRunBy({ sramView, flashView }, codeState) {
  const view = (address) => (address >= 0x20000000 ? sramView : flashView);
  const read = (kind, address) => view(address)[`get${kind}`](address & 0xffffff, true);
  const fun = read("Uint32", codeState);
  const qstrs = read("Uint32", read("Uint32", fun + 4) + 8);
  let at = read("Uint32", fun + 12);
  const nextNumber = () => {
    let [number, byte] = [0, MORE];
    while (byte & MORE) {
      byte = read("Uint8", at++);
      number = (number << 7) | (byte & ~MORE);
    }
    return number;
  };
  const [, , name] = [nextNumber(), nextNumber(), nextNumber()]; // after a signature and a size
  return [read("Uint16", qstrs), read("Uint16", qstrs + 2 * name)];
}
