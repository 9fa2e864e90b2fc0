// The front page works without this, which keeps what the reader has unfolded through a reload.
{
  const folds = () => [...document.querySelectorAll("details[id]")];
  const remember = () => history.replaceState({ unfolded: folds().filter((fold) => fold.open).map((fold) => fold.id) }, "");

  for (const fold of folds()) fold.open ||= history.state?.unfolded?.includes(fold.id);
  addEventListener("toggle", remember, true);
  addEventListener("hashchange", remember);
}
