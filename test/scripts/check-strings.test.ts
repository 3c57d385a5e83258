import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { missingKeys } from '../../scripts/check-strings.ts';
import { packagePath } from '../../src/web/package-files.ts';

/** `§` stands for the dollar sign of a template's own interpolation. */
const template = (code: string): string => `<p><%= ${code.replaceAll('§', '$')} %></p>`;

function check(root: string) {
  const script = join(root, 'scripts', 'check-strings.ts');
  return spawnSync(process.execPath, ['--import', 'tsx', script], { cwd: packagePath(), encoding: 'utf8' });
}

describe('the keys that a template lacks', () => {
  it.each([
    ["t('lora.pass')", []],
    ["t('lora.pas')", ['lora.pas']],
    ["t('lora.contract')", ['lora.contract']],
    ["t(it.last ? 'lora.to-results' : 'lora.onward')", ['lora.onward']],
    ['t("lora.pas")', ['lora.pas']],
    ["t('pass')", ['pass']],
    ["it.name.split('x').at(0)", []],
  ])('in %s are %j', (code, keys) => {
    expect(missingKeys(template(code))).toEqual(keys);
  });

  it('include a built key only when no text could match it', () => {
    expect(missingKeys(template('t(`§{it.game}.option.§{name}.help`)'))).toEqual([]);
    expect(missingKeys(template('t(`§{it.game}.option.§{name}.hint`)'))).toHaveLength(1);
  });
});

describe('the script', () => {
  it('passes the real templates', () => {
    expect(check(packagePath())).toMatchObject({ status: 0 });
  });

  it('fails on a missing key, and names the template', () => {
    const root = mkdtempSync(join(tmpdir(), 'lora-strings-'));
    onTestFinished(() => rmSync(root, { recursive: true }));
    for (const path of ['package.json', 'scripts/check-strings.ts', 'src', 'views']) {
      cpSync(packagePath(path), join(root, path), { recursive: true });
    }
    symlinkSync(packagePath('node_modules'), join(root, 'node_modules'), 'junction');
    writeFileSync(join(root, 'views', 'typo.eta'), template("t('lora.pas')"));

    const { status, stderr } = check(root);
    expect(stderr).toContain('views/typo.eta: no text has the key lora.pas');
    expect(status).toBe(1);
  });
});
