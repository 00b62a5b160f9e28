package setup

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// After implements [app.Routes.After].
func After(a *app.App, c *Catalogue, last gamecore.Setup) (ui.Button, func()) {
	defaults := Defaults{Mode: app.ModeOf(last.Seats)}
	if slices.ContainsFunc(c.namesakes(last.Episode.Title), isQuick) {
		return ui.Button{Label: "Another table", Detail: "a new place and task", Main: true, Size: 17}, func() { a.Show(Quick(a, c, defaults)) }
	}
	c.setResults(a.Folder.Results())
	next := c.after(last.Episode.Title)
	if next == nil {
		return ui.Button{}, nil
	}
	return ui.Button{Label: "Next episode", Detail: next.title(), Main: true, Size: 17}, func() {
		c.choose(next)
		a.Show(New(a, c, defaults))
	}
}

// after returns the episode that follows one in the list. After the last, or one that is not
// listed, it is the first that has not been won. It is nil if there is none.
func (c *Catalogue) after(title string) *listing {
	all := slices.DeleteFunc(c.all(), func(item *listing) bool { return item.err != nil || slices.Contains(c.loose.listings, item) })
	if played := c.namesakes(title); len(played) > 0 {
		if at := slices.Index(all, played[0]); at >= 0 && at+1 < len(all) {
			return all[at+1]
		}
	}
	if at := slices.IndexFunc(all, func(item *listing) bool { return !item.won() && item.episode.Title != title }); at >= 0 {
		return all[at]
	}
	return nil
}
