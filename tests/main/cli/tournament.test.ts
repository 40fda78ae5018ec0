import { describe, expect, it } from 'vitest';
import { classicMap, SACHA } from '../../support/packs';
import { cli } from '../support/cli';
import { scratch } from '../support/scratch';

const TABLES = {
  'pack.txt': '[pack]\nbase = base',
  'map.txt': classicMap('.7\n@.'),
  'player.txt': SACHA,
  'trainers.txt': 'Ada\nMiaous, 5, 12; Leche, 1, 1, 40',
  'moves.txt': '[Poke]\npower = 40\n[Burst]\npower = 250\nrecoil = 100 %',
  'species.txt': '[Blob]\ntypes = Normal\nmoves = Poke',
};
const packWith = (teams: Record<string, string>, files = {}) =>
  scratch({
    ...TABLES,
    'teams.txt': Object.entries(teams)
      .map(([name, team]) => `[${name}]\nteam = ${team}`)
      .join('\n'),
    ...files,
  });
const run = (...args: string[]) => cli('tournament', '--cores', '1', '--duels', '4', ...args);
const report = async (...args: string[]) => JSON.parse((await run(...args, '--json')).stdout);

describe('tournament', () => {
  it('ranks the teams, and gives every pairing', async () => {
    expect(await report(packWith({ Low: 'Blob 2', High: 'Blob 60', Mid: 'Blob 20' }))).toMatchObject({
      playedBy: 'clever',
      duels: 12,
      ranking: [
        { rank: 1, team: 'High', score: 1, wins: 8, draws: 0, losses: 0 },
        { rank: 2, team: 'Mid', score: 0.5 },
        { rank: 3, team: 'Low', score: 0 },
      ],
      pairings: [
        { team: 'Low', opponent: 'High', wins: 0, losses: 4 },
        { team: 'Low', opponent: 'Mid', wins: 0, losses: 4 },
        { team: 'High', opponent: 'Mid', wins: 4, losses: 0 },
      ],
    });
  });

  it('counts a draw as half a win, and lets equals share a rank', async () => {
    const pack = packWith({ One: 'Blob 50 (Burst)', Two: 'Blob 50 (Burst)', Low: 'Blob 1' });
    const { stdout } = await run(pack, '--lang', 'fr');
    expect(stdout).toMatch(
      /\n1 +One .* 75,0% +4 +4 +0\n1 +Two .* 75,0% .*\n3 +Low .*\n\n.*rapide \(clever\)/,
    );
  });

  it('enters the trainers of a pack with no teams: on a map, in a script, or with no cell', async () => {
    const pack = scratch({
      ...TABLES,
      'trainers.txt': `${TABLES['trainers.txt']}\n\nSpare\nMiaous, 5, 12; Leche, 1, 1, 40`,
      'maps/yard.txt': `[grid]\nAB\n[trainer A]\nname = Eve\nteam = Blob 5\n[person B]\nduel = twin\n[trainer twin]\nname = Eve\nteam = Blob 9`,
    });
    const { ranking } = await report(pack);
    expect(ranking.map(({ team }) => team).sort()).toEqual(['Ada', 'Eve #1', 'Eve #2', 'Spare']);
  });

  it('tells apart the teams of two packs, which each keep their own numbers', async () => {
    const plain = packWith({ Mine: 'Blob 20' });
    const tough = packWith(
      { Mine: 'Blob 20' },
      { 'species.txt': '[Blob]\ntypes = Normal\nhp = 250\nattack = 250\nmoves = Poke' },
    );
    expect((await report(plain, tough)).ranking).toMatchObject([
      { team: `Mine (${tough})`, name: 'Mine', pack: tough, wins: 4 },
      { team: `Mine (${plain})`, name: 'Mine', pack: plain, wins: 0 },
    ]);
  });

  it('gives the same on two cores as on one, and says that the expert played', async () => {
    const packs = [packWith({ A: 'Blob 20', B: 'Blob 20' }), packWith({ C: 'Blob 20' })];
    const alone = await report(...packs, '--expert');
    expect(alone).toMatchObject({ playedBy: 'expert', duels: 12 });
    expect(await report(...packs, '--expert', '--cores', '2')).toEqual(alone);
  });

  it('writes no cell that a spreadsheet would run, and nothing that a terminal would obey', async () => {
    const pack = packWith({ '=A1;@B1': 'Blob 60', 'Lo\u202ew': 'Blob 2' });
    expect((await run(pack, '--csv')).stdout.replaceAll(pack, 'P').split('\n')).toEqual([
      'kind,rank,team,pack,opponent,opponent_pack,wins,draws,losses,score_percent,mean_turns,played_by',
      `team,1,"'=A1;'@B1",P,,,4,0,0,100,1,clever`,
      expect.stringMatching(/^team,2,Lo[ -~]*w,P,,,0,0,4,0,1,clever$/),
      expect.stringMatching(/^pairing,,"'=A1;'@B1",P,Lo.*,P,4,0,0,100,1,clever$/),
      expect.stringMatching(/^pairing,,Lo.*,P,"'=A1;'@B1",P,0,0,4,0,1,clever$/),
      '',
    ]);
  });

  it('refuses one team, and too many', async () => {
    expect(await run(packWith({ One: 'Blob 5' }), '--lang', 'fr')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('au moins deux équipes'),
    });
    const crowd = Object.fromEntries(Array.from({ length: 201 }, (_, rank) => [`Team ${rank}`, 'Blob 5']));
    expect(await run(packWith(crowd))).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('200 teams at most, and there are 201'),
    });
  });

  it('names every faulty pack, and plays nothing', async () => {
    const packs = ['Blbo 5', 'Blob 5', 'Blob'].map((team) => packWith({ Mine: team }));
    const { code, stdout, stderr } = await run(...packs);
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toContain('teams.txt:2:8: error:');
    expect(stderr).toContain(`leave out: ${packs[0]}, ${packs[2]}\n`);
  });
});

describe('simulate, with a trainer who looks ahead', () => {
  const pack = () =>
    scratch({
      ...TABLES,
      'pack.txt': '[pack]\nbase = base\n[start]\nat = yard X',
      'map.txt': classicMap('@'),
      'trainers.txt': '',
      'maps/yard.txt': '[grid]\nA\nX\n[spot X]\n[trainer A]\nname = Eve\nskill = expert\nteam = Blob 2',
    });
  const simulate = async (...args: string[]) =>
    (await cli('simulate', pack(), '--duels', '1', ...args)).stdout;

  it('has it play as clever, and says so', async () => {
    expect(await simulate()).toContain('these expert trainers play as clever: Eve.');
    expect(JSON.parse(await simulate('--json'))).toMatchObject({
      playedBy: 'clever',
      trainers: [{ skill: 'expert', playedAs: 'clever' }],
    });
  });

  it('lets it keep its skill with --expert', async () => {
    expect(await simulate('--expert', '--csv')).toMatch(/,played_by,opponent_played_by\n.*,expert,expert\n/);
  });
});

describe('duel, with teams', () => {
  const pack = () =>
    packWith(
      { Alice: 'Blob 3, Blob 4' },
      {
        'species.txt': '[Blob]\ntypes = Normal\nname.fr = Goutte\nmoves = Poke',
        'items.txt': '[Tiffin]\nname.fr = Gamelle\nuse = hold\ntrait = Munch',
        'traits.txt': '[Munch]\non = turn\nheal = 6 %',
      },
    );

  it('takes a list, and prints every text in the chosen language', async () => {
    const call = ['Blob 20 holding Tiffin, Blob 18', 'Blob 26', '--json', '--seed', '1', '--lang', 'fr'];
    const { stdout } = await cli('duel', pack(), ...call);
    const events = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(events.find(({ type }) => type === 'healed')).toMatchObject({ trait: { name: 'Gamelle' } });
    expect(events.filter(({ type }) => type === 'sentOut').at(-1)).toMatchObject({
      side: 'player',
      replaces: 'Goutte',
    });
    expect(stdout).not.toContain('"en"');
  });

  it('takes the name of a team', async () => {
    const { stdout } = await cli('duel', pack(), 'Blob', 'alice');
    expect(stdout.match(/Alice sends out Blob/g)).toHaveLength(2);
  });

  it.each([
    ['Blob 5, Blbo 5', /"Blbo".*"Blob"/],
    ['Blob 5 holding Tifin', /"Tifin".*"Tiffin"/],
    ['Blob 5 holdign Tiffin', /"holdign".*"holding"/],
    ['Blob 0', /from 1 to 100/],
    ['Blob holding Tiffin', /Blob 5/],
    ['Alcie', /no creature or team named "Alcie".*"Alice"/],
    ['', /no creature or team/],
  ])('refuses %j', async (team, message) => {
    expect(await cli('duel', pack(), team, 'Blob 5')).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});
