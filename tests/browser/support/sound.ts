/** Notes, ten times a second, the loudest sample that the game sends to the speakers. */
export const EAVESDROP = `
  window.peaks = [];
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (destination) {
    window.audio = this.context;
    const analyser = connect.call(this, new AnalyserNode(audio));
    const samples = new Float32Array(analyser.fftSize);
    setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      peaks.push(Math.max(...samples));
    }, 100);
    return connect.call(this, destination);
  }; undefined`;

/** A second of one steady level, three quarters of full scale: 8-bit mono at 44.1 kHz. */
export function steadyWav() {
  const header = '5249464668ac000057415645666d7420100000000100010044ac000044ac0000010008006461746144ac0000';
  return Buffer.concat([Buffer.from(header, 'hex'), Buffer.alloc(44_100, 128 + 96)]);
}
