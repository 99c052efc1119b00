<!-- @component Lines over shared axes. Each has its own dash as well as its own colour. -->
<script lang="ts">
  interface Props {
    title: string;
    /** Under the horizontal axis. */
    across: string;
    lines: { name: string; points: [x: number, y: number][] }[];
    /** The right end of the horizontal axis, if the lines have yet to reach it. */
    until?: number;
    format: (y: number) => string;
    formatX?: (x: number) => string;
  }

  const [LEFT, TOP, WIDTH, HEIGHT] = [46, 8, 340, 130];

  let { title, across, lines, until = 0, format, formatX = String }: Props = $props();
  const points = $derived(lines.flatMap((line) => line.points));
  const right = $derived(Math.max(until, 1, ...points.map(([x]) => x)));
  const top = $derived.by(() => {
    const highest = Math.max(...points.map(([, y]) => y)) || 1;
    const step = 10 ** Math.floor(Math.log10(highest)) / 5;
    return highest > 0 ? Math.ceil(highest / step) * step : 1;
  });
  const x = (value: number) => LEFT + (WIDTH * value) / right;
  const y = (value: number) => TOP + HEIGHT * (1 - value / top);
  const latest = $derived(
    lines.flatMap(({ name, points }) => (points.length ? [`${name} ${format(points.at(-1)![1])}`] : [])),
  );
</script>

<figure class="stack tight">
  <figcaption class="row spread">
    <strong>{title}</strong>
    <span class="row small muted">
      {#each lines as { name }, index (index)}
        <svg width="22" height="8" aria-hidden="true">
          <path class="line series-{index}" d="M0 4h22" />
        </svg>{name}
      {/each}
    </span>
  </figcaption>
  <svg viewBox="0 0 400 162" role="img" aria-label="{title}: {latest.join(', ')}">
    {#each [0, top / 2, top] as value (value)}
      <path class="grid" d="M{LEFT} {y(value)}h{WIDTH}" />
      <text x={LEFT - 6} y={y(value)} dy="3" text-anchor="end">{format(value)}</text>
    {/each}
    <text x={LEFT} y="156">0</text>
    <text x={LEFT + WIDTH / 2} y="156" text-anchor="middle">{across}</text>
    <text x={LEFT + WIDTH} y="156" text-anchor="end">{formatX(right)}</text>
    {#each lines as line, index (index)}
      <polyline
        class="line series-{index}"
        points={line.points.map((point) => `${x(point[0])},${y(point[1])}`).join(' ')}
      />
      {#each line.points.length > 12 ? line.points.slice(-1) : line.points as point, at (at)}
        <circle class="series-{index}" cx={x(point[0])} cy={y(point[1])} r="2.5" />
      {/each}
    {/each}
  </svg>
</figure>

<style>
  text {
    fill: var(--muted);
    font-size: 10.5px;
  }

  .grid {
    stroke: var(--line);
  }

  .series-0 {
    color: var(--teacher);
  }

  .series-1 {
    color: var(--accent);
  }

  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;

    &.series-0:not(:only-of-type),
    figcaption &.series-0 {
      stroke-dasharray: 5 3;
    }
  }

  circle {
    fill: currentColor;
  }
</style>
