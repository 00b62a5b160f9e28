package cast

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// save writes the cast, but asks first if that would replace changes made outside.
func (sc *Scene) save() {
	c := sc.cast.SideCast
	c.Title = cmp.Or(strings.TrimSpace(c.Title), fmt.Sprintf("%.100s for %.80s", sc.info.Name, sc.lineup.Original.Title))
	c.Custom = true
	if !c.Origin.ChangedOnDisk(c.Cast) {
		sc.write(c, c.Origin)
		return
	}
	sc.question = &ui.Question{
		Title: "The file has changed",
		Text:  filepath.Base(c.Origin.Path) + " has been changed by something else since you loaded it. Saving would replace those changes.",
		Answers: []ui.Answer{
			{Label: "Keep both", Then: func() { sc.write(c, store.CastOrigin{Text: c.Origin.Text}) }},
			{Label: "Replace them", Then: func() { sc.write(c, c.Origin) }},
			{Label: "Reload", Then: func() { sc.reload(c.Origin.Path) }},
			{Label: "Cancel"},
		},
	}
}

func (sc *Scene) write(c lineup.SideCast, over store.CastOrigin) {
	saved, err := sc.app.Folder.SaveCast(c.Cast, over)
	if err != nil {
		sc.app.NotifyError("The cast could not be saved", err)
		return
	}
	// Saving again after an undo should not make a second file.
	for i := range sc.history {
		if past := &sc.history[i]; past.Origin.Path == c.Origin.Path && past.Title == c.Title {
			past.Origin = saved
		}
	}
	c.Origin = saved
	sc.lineup.Set(sc.side, c)
	if sc.cast.Legal() {
		sc.app.Notify("Saved as " + filepath.Base(saved.Path))
	} else {
		sc.app.Notify("Saved as a draft, in " + filepath.Base(saved.Path))
	}
}

// reload takes the cast as its file now has it. Undo brings back the one that it replaces.
func (sc *Scene) reload(path string) {
	c, origin, err := store.OpenCast(path)
	if err == nil && (c.Rules != sc.cast.Rules || c.Side != sc.cast.Side) {
		err = errors.New("it is now for other rules, or another side")
	}
	if err != nil {
		sc.app.NotifyError("The cast could not be reloaded", err)
		return
	}
	sc.replace(lineup.SideCast{Cast: c, Custom: true, Origin: origin})
}
