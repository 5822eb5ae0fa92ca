import type { VNode } from 'preact';

interface Props {
  readonly label: string;
  readonly checked: boolean;
  readonly title?: string;
  readonly onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, title, onChange }: Props): VNode {
  return (
    <label class="field" title={title}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
