// Gets all that the tests need beside the npm packages. Where nothing is missing, it does and says nothing.
import { messageOf } from '../../src/main/host/systemErrors';
import { installPrograms } from './programs';
import { installRuntime } from './runtime';

try {
  installPrograms();
  await installRuntime();
} catch (failure) {
  console.error(messageOf(failure));
  process.exitCode = 1;
}
