/** The compiled game. */
export default function createProgram(options: ProgramOptions): Promise<Program>;
