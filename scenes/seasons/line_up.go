package seasons

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/castpreview"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/ui"
)

// lineUpScene makes a season of any episodes of one ruleset.
type lineUpScene struct {
	app     *app.App
	back    func()
	shelves reading[[]*shelf]
	// shelf is nil until they have been read.
	shelf         *shelf
	order         []*maps.Episode
	title, search string
	opponent      opponent
	// casts has the cast of each episode that has been first.
	casts         map[*maps.Episode]*lineup.Lineup
	posters       seasonui.Pictures
	list, running ui.ScrollState
}

func newLineUp(a *app.App, back func()) *lineUpScene {
	return &lineUpScene{
		app: a, back: back, title: "Season One", casts: map[*maps.Episode]*lineup.Lineup{},
		shelves: read(a, func() ([]*shelf, error) { return readShelves(a.Rulesets, a.Folder) }),
	}
}

// Update describes the screen and acts on the input.
func (sc *lineUpScene) Update(f *ui.Frame) {
	sc.app.DrawBackdrop(0.4)
	r, footer := seasonui.Page(f)
	got := sc.shelves.get()
	if got != nil && sc.shelf == nil {
		sc.shelf = got.value[0]
		if got.err != nil {
			sc.app.NotifyError("Your episodes could not be listed", got.err)
		}
	}
	f.Menu("line-up", func() {
		if f.Button(footer.CutRight(300), ui.Button{Label: "Begin the season", Main: true, Size: 19, Refusal: sc.refusal()}) {
			sc.begin()
		}
		if f.Button(footer.CutLeft(268), ui.Button{Label: "Back", Command: ui.Cancel}) {
			sc.back()
		}
		if got == nil {
			f.Text(r, "Reading the episodes…", ui.Quiet(16).To(ui.Middle))
			return
		}
		sc.opponent.show(f, footer.Inset(30, 0), sc.shelf.rules)
		list := seasonui.Panel(f, r.CutLeft(400))
		r.CutLeft(10)
		r = seasonui.Panel(f, r)
		sc.showTitle(f, r.CutTop(50).Inset(0, 5))
		sc.showCast(f, r.CutBottom(150))
		sc.showOrder(f, r)
		sc.showCandidates(f, list, got.value)
	})
}

func (sc *lineUpScene) showTitle(f *ui.Frame, r ui.Rect) {
	r.CutRight(12)
	f.MenuField(r.CutRight(380), &sc.title, ui.Field{Name: "Title", Hint: "The season's title", MaxLength: 40})
	f.Text(r, "Line up a season", ui.Strong(26))
}

func (sc *lineUpScene) showCandidates(f *ui.Frame, r ui.Rect, shelves []*shelf) {
	games := make([]ui.Button, len(shelves))
	for i, s := range shelves {
		games[i] = ui.Button{Label: s.rules.Vocabulary().Name}
	}
	head := r.CutTop(88).Inset(0, 4)
	head.CutRight(12)
	was := slices.Index(shelves, sc.shelf)
	if now := f.Dropdown(head.CutTop(36), ui.Button{Label: "Game"}, was, games...); now != was {
		sc.shelf = shelves[now]
		sc.order = nil
	}
	f.MenuField(head.CutBottom(36), &sc.search, ui.Field{Name: "Search", Hint: "Search", MaxLength: 40})
	r.CutTop(4)
	f.Scroll(r, &sc.list, func(column *ui.Rect) {
		found := slices.DeleteFunc(slices.Clone(sc.shelf.candidates), func(c candidate) bool { return !c.matches(sc.search) })
		if len(found) == 0 {
			f.Paragraph(column, "No episode has those words.", ui.Quiet(14))
		}
		for i, c := range found {
			if i == 0 || c.own != found[i-1].own {
				f.Section(column, map[bool]string{false: "Built in", true: "Your own"}[c.own])
			}
			b := ui.Button{Label: c.episode.Title, Help: c.episode.Synopsis, On: slices.Contains(sc.order, c.episode)}
			if !b.On && len(sc.order) == maps.MaxChapters {
				b.Refusal = fmt.Sprintf("A season has at most %d episodes.", maps.MaxChapters)
			}
			if f.Check(column.CutTop(28), b) {
				sc.toggle(c.episode)
			}
		}
	})
}

func (sc *lineUpScene) toggle(e *maps.Episode) {
	if at := slices.Index(sc.order, e); at >= 0 {
		sc.order = slices.Delete(slices.Clone(sc.order), at, at+1)
	} else {
		sc.order = append(sc.order, e)
	}
}

func (sc *lineUpScene) showOrder(f *ui.Frame, r ui.Rect) {
	const columns, gap, caption = 7, 8, 24
	f.Section(&r, "Running order")
	if len(sc.order) == 0 {
		f.Text(r, "Tick episodes in the order that you want them. One cast plays them all.", seasonui.Slanted(16).To(ui.Middle))
		return
	}
	f.Scroll(r, &sc.running, func(column *ui.Rect) {
		var row ui.Rect
		for i, e := range sc.order {
			if i%columns == 0 {
				row = column.CutTop((column.Cell(0, columns, 1, gap).W-8)/seasonui.PosterShape + caption + 4)
				column.CutTop(gap)
			}
			cell := row.Cell(i%columns, columns, 1, gap)
			if f.Tile(cell, ui.Button{Label: fmt.Sprintf("Episode %d", i+1), Help: "Drop " + e.Title + "."}) {
				sc.toggle(e)
			}
			f.Text(cell.CutBottom(caption), fmt.Sprintf("Episode %d", i+1), ui.Strong(13).To(ui.Middle))
			cell.CutTop(4)
			sc.posters.Poster(f, cell.Inset(4, 0), e, 1)
		}
	})
}

// cast returns the first episode's casts. There must be one.
func (sc *lineUpScene) cast() *lineup.Lineup {
	first := sc.order[0]
	if sc.casts[first] == nil {
		sc.casts[first] = lineup.New(sc.rules(), first)
	}
	return sc.casts[first]
}

// rules returns them as they stand for the first episode.
func (sc *lineUpScene) rules() gamecore.Campaign {
	return sc.shelf.rules.For(sc.order[0]).(gamecore.Campaign)
}

func (sc *lineUpScene) showCast(f *ui.Frame, r ui.Rect) {
	r.CutRight(12)
	f.Section(&r, "The cast")
	if len(sc.order) == 0 {
		f.Text(r, "The first episode's cast is the season's.", ui.Quiet(14).To(ui.Middle))
		return
	}
	l := sc.cast()
	side := sc.rules().CastSide()
	corner := r.CutRight(150).Centred(150, 64)
	if f.Button(corner.CutTop(40), ui.Button{Label: "Change cast"}) {
		sc.app.Open.Cast(l, side, func() { sc.app.Show(sc) })
	}
	f.Text(corner, l.Cast(side).Cost(), ui.Quiet(13).To(ui.Middle))
	castpreview.Show(f, r, castpreview.Of(l.Cast(side)), false)
}

func (sc *lineUpScene) refusal() string {
	switch {
	case len(sc.order) == 0:
		return "Choose at least one episode."
	case strings.TrimSpace(sc.title) == "":
		return "Give the season a title."
	}
	return strings.Join(sc.cast().Cast(sc.rules().CastSide()).AllProblems(), " ")
}

func (sc *lineUpScene) begin() {
	script := season.LineUp(sc.order...)
	start(sc.app, season.Plan{Title: strings.TrimSpace(sc.title), Script: script, Casting: sc.cast().Episode(), Seats: sc.opponent.seats(sc.rules(), script)})
}
