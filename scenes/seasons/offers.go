package seasons

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// offerList is the seasons that can be begun.
type offerList struct {
	offers []*offer
	chosen *offer
	// files is nil once the player's own have been added.
	files      *reading[[]store.Entry]
	opponent   opponent
	list, pane ui.ScrollState
}

// offer is a built-in season, or one of the player's files.
type offer struct {
	idOrPath string
	own      bool
	reading[*trailer]
}

// trailer is what is shown of a season before it is begun.
type trailer struct {
	script *maps.Season
	// trial is a run that is never played.
	trial *season.Season
	cover *maps.Episode
}

func listOffers(a *app.App, wanted string) offerList {
	l := offerList{files: new(read(a, a.Folder.ListSeasonFiles))}
	for _, id := range maps.BuiltinSeasonIDs() {
		l.add(a, string(id), false)
	}
	switch whole, err := filepath.Abs(wanted); {
	case wanted == "":
		l.chosen = l.offers[0]
	case err != nil || slices.Contains(maps.BuiltinSeasonIDs(), maps.ID(wanted)):
		l.chosen = l.add(a, wanted, true)
	default:
		l.chosen = l.add(a, whole, true)
	}
	return l
}

// add returns the offer of a season, and starts to read it if it is new to the list.
func (l *offerList) add(a *app.App, idOrPath string, own bool) *offer {
	if at := slices.IndexFunc(l.offers, func(o *offer) bool { return o.idOrPath == idOrPath }); at >= 0 {
		return l.offers[at]
	}
	o := &offer{idOrPath, own, read(a, func() (*trailer, error) { return openOffer(a.Rulesets, idOrPath) })}
	l.offers = append(l.offers, o)
	return o
}

// collectFiles adds the player's own seasons, once they have been found.
func (l *offerList) collectFiles(a *app.App) {
	found := l.files.get()
	if found == nil {
		return
	}
	l.files = nil
	if found.err != nil {
		a.NotifyError("Your season files could not be listed", found.err)
	}
	for _, file := range found.value {
		l.add(a, file.Path, true)
	}
}

func openOffer(rulesets gamecore.Rulesets, idOrPath string) (*trailer, error) {
	file, err := maps.OpenSeason(idOrPath)
	if err != nil {
		return nil, err
	}
	script := file.Season
	trial, err := season.New(rulesets, season.Plan{Script: script})
	if err == nil {
		return &trailer{script, trial, seasonui.Cover(script, script.Title)}, nil
	}
	if problems := season.Check(rulesets, file); len(problems) > 0 {
		return nil, problems // which have their lines
	}
	return nil, err
}

func (l *offerList) picture() *maps.Episode {
	if got := l.chosen.get(); got != nil && got.err == nil {
		return got.value.cover
	}
	return nil
}

// facts tells of a season in a line.
func (t *trailer) facts() string {
	noun := "episodes"
	fewest, most := t.trial.Length()
	if most == 1 {
		noun = "episode"
	}
	return fmt.Sprintf("%s · %s %s", t.trial.Rules().Vocabulary().Name, seasonui.Span(fewest, most), noun)
}

// labels returns the two lines of the offer's row.
func (o *offer) labels() (title, detail string) {
	got := o.get()
	switch name := filepath.Base(o.idOrPath); {
	case got == nil:
		return name, "Reading…"
	case got.err != nil:
		return name, "Cannot be played"
	}
	return got.value.script.Title, got.value.facts()
}

func (l *offerList) show(sc *Scene, f *ui.Frame, side, r, footer ui.Rect) {
	l.collectFiles(sc.app)
	got := l.chosen.get()
	begin := ui.Button{Label: "Begin the season", Main: true, Size: 19}
	switch {
	case got == nil:
		begin.Refusal = "It is still being read."
	case got.err != nil:
		begin.Refusal = "Its file must be mended first. " + firstLine(got.err)
	}
	if f.Button(footer.CutRight(300), begin) {
		t := got.value
		start(sc.app, season.Plan{Title: t.script.Title, Script: t.script, Seats: l.opponent.seats(t.trial.Rules(), t.script)})
	}
	footer.CutRight(24)
	r.W *= 0.54
	if l.chosen.own {
		row := r.CutBottom(40)
		r.CutBottom(8)
		if f.Button(row.CutLeft(170), ui.Button{Label: "Edit this one"}) {
			sc.app.Open.SeasonEditor(l.chosen.idOrPath)
		}
	}
	switch {
	case got == nil:
	case got.err != nil:
		seasonui.Text(f, r, &l.pane, func(column *ui.Rect) { showFault(f, column, "This season cannot be played", got.err) })
	default:
		l.opponent.show(f, footer, got.value.trial.Rules())
		seasonui.Text(f, r, &l.pane, func(column *ui.Rect) { got.value.show(sc.app, f, column) })
	}
	f.Scroll(side, &l.list, func(column *ui.Rect) { l.showList(sc, f, column) })
}

func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}

func (l *offerList) showList(sc *Scene, f *ui.Frame, column *ui.Rect) {
	showRows := func(own bool) {
		for _, o := range l.offers {
			title, detail := o.labels()
			if o.own == own && showRow(f, column, title, detail, o == l.chosen) {
				l.chosen = o
				l.pane = ui.ScrollState{}
				f.FocusFirst()
			}
		}
	}
	showRows(false)
	f.Section(column, "Your own")
	if showRow(f, column, "Line up episodes", "Any of one game, in any order", false) {
		sc.app.Show(newLineUp(sc.app, func() { sc.app.Show(sc) }))
	}
	if showRow(f, column, "Edit a season", "Write a new one, or open one", false) {
		sc.app.Open.SeasonEditor("")
	}
	showRows(true)
}

func (t *trailer) show(a *app.App, f *ui.Frame, column *ui.Rect) {
	seasonui.Kicker(f, column, "The late late show presents")
	seasonui.Headline(f, column, t.script.Title)
	facts := t.facts()
	if n := len(t.script.Endings); n > 1 {
		facts += fmt.Sprintf(" · %d endings", n)
	}
	f.Paragraph(column, facts, ui.Quiet(14))
	column.CutTop(12)
	f.Paragraph(column, t.script.Synopsis, seasonui.Slanted(18))
	column.CutTop(12)
	seasonui.Group(f, column, "Starring", seasonui.Cast(t.trial, &a.Settings, gamecore.Alive))
}
