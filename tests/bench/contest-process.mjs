import contest from './contest.mjs';

console.log(JSON.stringify(await contest(JSON.parse(process.argv[2]))));
