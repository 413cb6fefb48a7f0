// A star for each sum that is right at the first try.

import { t } from "#ui/i18n";

const POINTS = "M12 1.5l3.1 6.8 7.4.8-5.5 5 1.5 7.3-6.5-3.7-6.5 3.7L7 14.1l-5.5-5 7.4-.8z";

export const Star = () => (
  <svg class="star" viewBox="0 0 24 24" aria-hidden="true">
    <path d={POINTS} />
  </svg>
);

export const StarCount = ({ count }: { count: number }) => (
  <span class="star-count" role="img" aria-label={t("stars.count", { count })}>
    <Star key={count} />
    <b>{count}</b>
  </span>
);
