package seasons

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/castpreview"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/ui"
)

// newSeasonScene is the screen where a new season is set up.
type newSeasonScene struct {
	app   *app.App
	back  func()
	rules gamecore.Campaign
	title string
	// offers are the episodes that the rules allow, and order the indexes of those chosen.
	offers []*offer
	order  []int
	// opponent indexes the levels that the other side can be played at.
	opponent int
	scroll   ui.ScrollState
}

type offer struct {
	lineup *lineup.Lineup
	poster ui.AsyncImage
}

// defaultLength is the number of episodes that are chosen at first.
const defaultLength = 4

func newSeason(a *app.App, back func()) *newSeasonScene {
	sc := &newSeasonScene{app: a, back: back, title: "Season One"}
	for _, rules := range a.Rulesets {
		if serial, ok := rules.(gamecore.Campaign); ok && sc.rules == nil {
			sc.rules = serial
		}
	}
	var episodes []*maps.Episode
	for _, entry := range maps.Builtin() {
		episodes = append(episodes, entry.Episode)
	}
	own, _ := a.Folder.ListEpisodes() // the set-up screen reports a failure, and what is wrong with a file
	for _, entry := range own {
		if file, err := maps.Open(entry.Path); err == nil {
			episodes = append(episodes, file.Episode)
		}
	}
	for _, e := range episodes {
		if season.Admits(sc.rules, e) == nil {
			sc.offers = append(sc.offers, &offer{lineup: lineup.New(sc.rules, e)})
		}
	}
	for i := range min(defaultLength, len(sc.offers)) {
		sc.order = append(sc.order, i)
	}
	return sc
}

// Update describes the screen and acts on the input.
func (sc *newSeasonScene) Update(f *ui.Frame) {
	r, footer := drawPanel(sc.app)
	f.Heading(&r, "A new season")
	f.Paragraph(&r, "One cast plays the episodes in a row, and keeps the weapons that it finds. "+
		"The dead stay dead, and come back in the horde.", ui.Plain(15))
	f.Menu("planner", func() {
		if f.Button(footer.CutRight(300), ui.Button{Label: "Begin the season", Main: true, Size: 19, Refusal: sc.refusal()}) {
			sc.begin()
		}
		options := r.CutBottom(200)
		f.Section(&r, "Running order: click a poster to add it or drop it")
		sc.showOffers(f, r)
		sc.showOptions(f, options.Cell(0, 2, 1, 28))
		sc.showCast(f, options.Cell(1, 2, 1, 28))
		if f.Button(footer.CutLeft(228), ui.Button{Label: "Back", Command: ui.Cancel}) {
			sc.back()
		}
	})
}

func (sc *newSeasonScene) showOffers(f *ui.Frame, r ui.Rect) {
	const columns, caption = 6, 30
	f.Scroll(r, &sc.scroll, func(column *ui.Rect) {
		var row ui.Rect
		for i, o := range sc.offers {
			if i%columns == 0 {
				row = column.CutTop(r.H - 24*float64(min((len(sc.offers)-1)/columns, 1))) // part of a second row shows
			}
			cell := row.Cell(i%columns, columns, 1, 10)
			at := slices.Index(sc.order, i)
			episode := o.lineup.Original
			if f.Tile(cell, ui.Button{Label: episode.Title, Help: episode.Synopsis, On: at >= 0}) {
				sc.toggle(i)
			}
			words := "Not in it"
			brightness := 0.4
			if at >= 0 {
				words = fmt.Sprintf("Episode %d", at+1)
				brightness = 1
			}
			f.Text(cell.CutBottom(caption), words, ui.Strong(14).To(ui.Middle))
			cell.CutTop(8)
			showPoster(f, cell.Centred(min(cell.W-16, cell.H*2/3), cell.H), &o.poster, episode, brightness)
		}
	})
}

func (sc *newSeasonScene) toggle(i int) {
	if at := slices.Index(sc.order, i); at >= 0 {
		sc.order = slices.Delete(sc.order, at, at+1)
	} else if len(sc.order) < maps.MaxChapters {
		sc.order = append(sc.order, i)
	}
}

// opponents returns the other side, and who can play it.
func (sc *newSeasonScene) opponents() (gamecore.SideInfo, []gamecore.Level) {
	side := sc.rules.Sides()[1-sc.rules.CastSide()]
	return side, append(slices.Clone(side.Levels), gamecore.Human)
}

func (sc *newSeasonScene) showOptions(f *ui.Frame, r ui.Rect) {
	f.Section(&r, "Title")
	f.MenuField(r.CutTop(40), &sc.title, ui.Field{Name: "Title", MaxLength: 40})
	r.CutTop(20)
	side, levels := sc.opponents()
	f.Section(&r, "Who plays the "+side.Name)
	buttons := make([]ui.Button, len(levels))
	for i, level := range levels {
		buttons[i] = app.LevelButton(level)
	}
	sc.opponent = f.Choice(r.CutTop(46), sc.opponent, buttons...)
}

// showCast shows the first episode's cast, which is the season's.
func (sc *newSeasonScene) showCast(f *ui.Frame, r ui.Rect) {
	f.Section(&r, "The cast")
	if len(sc.order) == 0 {
		f.Text(r, "The first episode's cast is the season's.", ui.Quiet(14).To(ui.Middle))
		return
	}
	l := sc.offers[sc.order[0]].lineup
	side := sc.rules.CastSide()
	foot := r.CutBottom(44)
	if f.Button(foot.CutRight(150), ui.Button{Label: "Change cast"}) {
		sc.app.Open.Cast(l, side, func() { sc.app.Show(sc) })
	}
	f.Text(foot, "Hired for "+l.Original.Title+": "+l.Cast(side).Cost(), ui.Quiet(13))
	castpreview.Show(f, r, castpreview.Of(l.Cast(side)), false)
}

func (sc *newSeasonScene) refusal() string {
	switch {
	case len(sc.order) == 0:
		return "Choose at least one episode."
	case strings.TrimSpace(sc.title) == "":
		return "Give the season a title."
	}
	return strings.Join(sc.offers[sc.order[0]].lineup.Cast(sc.rules.CastSide()).AllProblems(), " ")
}

func (sc *newSeasonScene) begin() {
	_, levels := sc.opponents()
	plan := season.Plan{
		ID: gamecore.SeasonID(rand.Uint64()), Title: strings.TrimSpace(sc.title), Seed: app.RandomSeed(),
		Seats: gamecore.Seats(levels[sc.opponent], levels[sc.opponent]), Casting: sc.offers[sc.order[0]].lineup.Episode(),
	}
	plan.Seats[sc.rules.CastSide()].Level = gamecore.Human
	var episodes []*maps.Episode
	for _, i := range sc.order {
		episodes = append(episodes, sc.offers[i].lineup.Original)
	}
	plan.Script = season.LineUp(episodes...)
	s, err := season.New(sc.app.Rulesets, plan)
	if err == nil {
		err = sc.app.Folder.SaveSeason(s)
	}
	if err != nil {
		sc.app.NotifyError("The season could not begin", err)
		return
	}
	sc.app.Show(New(sc.app, s.ID))
}
