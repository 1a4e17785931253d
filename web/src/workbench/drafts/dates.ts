/** Such as "today at 14:05", in the browser's own form. */
export function when(time: number): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  const day = isToday ? "today" : `on ${date.toLocaleDateString(undefined, { dateStyle: "medium" })}`;
  return `${day} at ${date.toLocaleTimeString(undefined, { timeStyle: "short" })}`;
}
