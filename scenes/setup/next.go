package setup

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// After implements [app.Routes.After].
func After(a *app.App, c *Catalogue, last gamecore.Setup) (ui.Button, func()) {
	all := c.all()
	at := slices.IndexFunc(all, func(item *listing) bool { return item.episode.Title == last.Episode.Title })
	for _, item := range all[at+1:] {
		if item.err == nil {
			return ui.Button{Label: "Next episode", Detail: item.title(), Main: true, Size: 17}, func() {
				c.latest = item
				a.Show(New(a, c, Defaults{Mode: app.ModeOf(last.Seats)}))
			}
		}
	}
	return ui.Button{}, nil
}
