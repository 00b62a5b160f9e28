package title

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"deadair/scenes/internal/app"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// continuation returns the button that goes back to what was played last: the autosaved game, or a
// season that is between episodes. With neither, it has a refusal.
func continuation(a *app.App) menuItem {
	game := continueGame(a)
	var since time.Time
	if info, err := os.Stat(a.Autosaver.Path()); err == nil && game.open != nil {
		since = info.ModTime()
	}
	entries, _ := a.Folder.ListSeasons() // the list of seasons says what is wrong with any
	if len(entries) == 0 || !entries[0].Written.After(since) {
		return game
	}
	latest, err := store.SkimSeason(entries[0])
	if err != nil || latest.Over {
		return game
	}
	b := ui.Button{Label: "Continue the season", Detail: latest.Title + " · " + seasonui.Progress(latest)}
	return menuItem{b, func() { a.Open.Season(latest.ID) }}
}

func continueGame(a *app.App) menuItem {
	item := menuItem{button: ui.Button{Label: "Continue"}}
	switch g, err := a.Autosaver.Resume(); {
	case errors.Is(err, fs.ErrNotExist):
		item.button.Refusal = "There is no game to carry on yet."
	case g == nil:
		item.button.Refusal = err.Error()
	case g.Board().Result.Over:
		item.button.Refusal = "The last game was played to its end."
	default:
		item.open = func() { a.Open.Battle(g) }
		item.button.Detail = app.Summary(g)
		if g.Setup().Season != nil {
			item.button.Label = "Continue the season"
		}
		if err != nil {
			a.NotifyError("The autosave is damaged, so Continue goes back one step", err)
		}
	}
	return item
}
