// Web Serial for the tests: one port, whose far end is web_serial.py. It keeps to the standard's rules about opening,
// closing and locks, and loses its streams when the cable comes out.
(() => {
  // The stand-ins need no pauses, and a busy machine needs long timeouts. While the board is mute, time flies.
  const [realNow, realTimeout] = [Date.now, setTimeout];
  let [mute, clock, looked] = [false, realNow(), realNow()];
  Date.now = () => (clock += -(looked - (looked = realNow())) * (mute ? 50 : 0.05));
  window.setTimeout = (then, ms) => realTimeout(then, ms < 600 ? Math.min(ms, 2) : mute ? ms / 50 : ms * 20);

  async function call(verb, body) {
    const response = await fetch(`/serial/${verb}`, { method: "POST", body });
    if (!response.ok) throw new DOMException(await response.text(), "NetworkError");
    mute = response.headers.has("Mute");
    return response;
  }

  class Port {
    connected = true;
    readable = null;
    writable = null;
    #open = false;

    getInfo = () => ({ usbVendorId: 0x10c4, usbProductId: 0xea60 });

    async open({ baudRate }) {
      if (this.#open) throw new DOMException("The port is already open.", "InvalidStateError");
      const incoming = (await call("open", baudRate)).body.getReader();
      this.#open = true;
      const readable = new ReadableStream({
        pull: async (controller) => {
          const { value } = await incoming.read();
          if (value) return controller.enqueue(value);
          if (this.readable !== readable) return; // it was closed
          this.connected = false;
          this.readable = this.writable = null;
          controller.error(new DOMException("The device has been lost.", "NetworkError"));
          this.ondisconnect?.();
        },
      });
      this.readable = readable;
      this.writable = new WritableStream({ write: (data) => call("write", data) });
    }

    async setSignals({ dataTerminalReady: dtr, requestToSend: rts }) {
      if (!this.#open) throw new DOMException("The port is closed.", "InvalidStateError");
      await call("signals", JSON.stringify({ dtr, rts }));
    }

    async close() {
      if (!this.#open) throw new DOMException("The port is already closed.", "InvalidStateError");
      if (this.readable?.locked || this.writable?.locked) throw new TypeError("Cannot cancel a locked stream");
      this.#open = false;
      this.readable = this.writable = null;
      await call("close");
    }
  }

  async function requestPort() {
    if (!navigator.userActivation.isActive) throw new DOMException("Must be handling a user gesture.", "SecurityError");
    await call("choose");
    return new Port();
  }

  Object.defineProperty(navigator, "serial", { value: { requestPort } });
})();
