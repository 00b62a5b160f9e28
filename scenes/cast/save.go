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
	d := sc.bill.Draft
	d.Title = cmp.Or(strings.TrimSpace(d.Title), fmt.Sprintf("%.100s for %.80s", sc.info.Name, sc.lineup.Ready.Title))
	d.Custom = true
	if !d.Origin.Overtaken(d.Cast) {
		sc.write(d, d.Origin)
		return
	}
	sc.question = &ui.Question{
		Title: "The file has changed",
		Text:  filepath.Base(d.Origin.Path) + " has been changed by something else since you loaded it. Saving would replace those changes.",
		Answers: []ui.Answer{
			{Label: "Keep both", Then: func() { sc.write(d, store.CastOrigin{Text: d.Origin.Text}) }},
			{Label: "Replace them", Then: func() { sc.write(d, d.Origin) }},
			{Label: "Reload", Then: func() { sc.reload(d.Origin.Path) }},
			{Label: "Cancel"},
		},
	}
}

func (sc *Scene) write(d lineup.Draft, over store.CastOrigin) {
	saved, err := sc.stage.Folder.SaveCast(d.Cast, over)
	if err != nil {
		sc.stage.Fail("The cast could not be saved", err)
		return
	}
	// Saving again after an undo should not make a second file.
	for i := range sc.history {
		if past := &sc.history[i]; past.Origin.Path == d.Origin.Path && past.Title == d.Title {
			past.Origin = saved
		}
	}
	d.Origin = saved
	sc.lineup.Set(sc.side, d)
	if sc.bill.Legal() {
		sc.stage.Say("Saved as " + filepath.Base(saved.Path))
	} else {
		sc.stage.Say("Saved as a draft, in " + filepath.Base(saved.Path))
	}
}

// reload takes the cast as its file now has it. Undo brings back the one that it replaces.
func (sc *Scene) reload(path string) {
	c, origin, err := store.OpenCast(path)
	if err == nil && (c.Rules != sc.bill.Rules || c.Side != sc.bill.Side) {
		err = errors.New("it is now for other rules, or another side")
	}
	if err != nil {
		sc.stage.Fail("The cast could not be reloaded", err)
		return
	}
	sc.replace(lineup.Draft{Cast: c, Custom: true, Origin: origin})
}
