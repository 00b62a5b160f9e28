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

// planner is the screen where a new season is arranged.
type planner struct {
	stage *app.Stage
	back  func()
	rules gamecore.Campaign
	title string
	// offers are the episodes that the rules admit, and order the indexes of those chosen.
	offers []*offer
	order  []int
	// foe indexes the levels that the other side can be played at.
	foe   int
	shelf ui.Pane
}

type offer struct {
	lineup *lineup.Lineup
	poster ui.Painting
}

// firstRun is the length of the running order that is suggested.
const firstRun = 4

func newPlanner(s *app.Stage, back func()) *planner {
	p := &planner{stage: s, back: back, title: "Season One"}
	for _, rules := range s.Rulesets {
		if serial, ok := rules.(gamecore.Campaign); ok && p.rules == nil {
			p.rules = serial
		}
	}
	var episodes []*maps.Episode
	for _, entry := range maps.Builtin() {
		episodes = append(episodes, entry.Episode)
	}
	own, _ := s.Folder.ListEpisodes() // the set-up screen reports a failure, and what is wrong with a file
	for _, entry := range own {
		if file, err := maps.Open(entry.Path); err == nil {
			episodes = append(episodes, file.Episode)
		}
	}
	for _, e := range episodes {
		if season.Admits(p.rules, e) == nil {
			p.offers = append(p.offers, &offer{lineup: lineup.New(p.rules, e)})
		}
	}
	for i := range min(firstRun, len(p.offers)) {
		p.order = append(p.order, i)
	}
	return p
}

// Update describes the screen and acts on the input.
func (p *planner) Update(f *ui.Frame) {
	r, footer := sheet(p.stage)
	f.Heading(&r, "A new season")
	f.Paragraph(&r, "One cast plays the episodes in a row, and keeps the weapons that it finds. "+
		"The dead stay dead, and come back in the horde.", ui.Plain(15))
	f.Menu("planner", func() {
		if f.Button(footer.CutRight(300), ui.Button{Label: "Begin the season", Main: true, Size: 19, Refusal: p.refusal()}) {
			p.begin()
		}
		form := r.CutBottom(200)
		f.Section(&r, "Running order: click a poster to add it or drop it")
		p.showOffers(f, r)
		p.showTerms(f, form.Cell(0, 2, 1, 28))
		p.showCast(f, form.Cell(1, 2, 1, 28))
		if f.Button(footer.CutLeft(228), ui.Button{Label: "Back", Command: ui.Cancel}) {
			p.back()
		}
	})
}

func (p *planner) showOffers(f *ui.Frame, r ui.Rect) {
	const columns, caption = 6, 30
	f.Scroll(r, &p.shelf, func(column *ui.Rect) {
		var row ui.Rect
		for i, o := range p.offers {
			if i%columns == 0 {
				row = column.CutTop(r.H - 24*float64(min((len(p.offers)-1)/columns, 1))) // a second row peeps out
			}
			cell := row.Cell(i%columns, columns, 1, 10)
			at := slices.Index(p.order, i)
			episode := o.lineup.Ready
			if f.Tile(cell, ui.Button{Label: episode.Title, Help: episode.Synopsis, On: at >= 0}) {
				p.toggle(i)
			}
			words := "Not in it"
			brightness := 0.4
			if at >= 0 {
				words = fmt.Sprintf("Episode %d", at+1)
				brightness = 1
			}
			f.Text(cell.CutBottom(caption), words, ui.Strong(14).To(ui.Middle))
			cell.CutTop(8)
			showPoster(f, cell.Middle(min(cell.W-16, cell.H*2/3), cell.H), &o.poster, episode, brightness)
		}
	})
}

func (p *planner) toggle(i int) {
	if at := slices.Index(p.order, i); at >= 0 {
		p.order = slices.Delete(p.order, at, at+1)
	} else if len(p.order) < season.MostEpisodes {
		p.order = append(p.order, i)
	}
}

// foes returns the other side, and who can play it.
func (p *planner) foes() (gamecore.SideInfo, []gamecore.Level) {
	side := p.rules.Sides()[1-p.rules.CastSide()]
	return side, append(slices.Clone(side.Levels), gamecore.Human)
}

func (p *planner) showTerms(f *ui.Frame, r ui.Rect) {
	f.Section(&r, "Title")
	f.MenuField(r.CutTop(40), &p.title, ui.Field{Name: "Title", Most: 40})
	r.CutTop(20)
	side, levels := p.foes()
	f.Section(&r, "Who plays the "+side.Name)
	buttons := make([]ui.Button, len(levels))
	for i, level := range levels {
		buttons[i] = app.LevelButton(level)
	}
	p.foe = f.Choice(r.CutTop(46), p.foe, buttons...)
}

// showCast shows the first episode's cast, which is the season's.
func (p *planner) showCast(f *ui.Frame, r ui.Rect) {
	f.Section(&r, "The cast")
	if len(p.order) == 0 {
		f.Text(r, "The first episode's cast is the season's.", ui.Quiet(14).To(ui.Middle))
		return
	}
	l := p.offers[p.order[0]].lineup
	side := p.rules.CastSide()
	foot := r.CutBottom(44)
	if f.Button(foot.CutRight(150), ui.Button{Label: "Change cast"}) {
		p.stage.Open.Cast(l, side, func() { p.stage.Show(p) })
	}
	f.Text(foot, "Hired for "+l.Ready.Title+": "+l.Bill(side).Cost(), ui.Quiet(13))
	castpreview.Show(f, r, castpreview.Of(l.Bill(side)), false)
}

func (p *planner) refusal() string {
	switch {
	case len(p.order) == 0:
		return "Choose at least one episode."
	case strings.TrimSpace(p.title) == "":
		return "Give the season a title."
	}
	return strings.Join(p.offers[p.order[0]].lineup.Bill(p.rules.CastSide()).Reasons(), " ")
}

func (p *planner) begin() {
	_, levels := p.foes()
	plan := season.Plan{
		ID: gamecore.SeasonID(rand.Uint64()), Title: strings.TrimSpace(p.title), Seed: app.FreshSeed(),
		Seats: gamecore.Seats(levels[p.foe], levels[p.foe]), Casting: p.offers[p.order[0]].lineup.Episode(),
	}
	plan.Seats[p.rules.CastSide()].Level = gamecore.Human
	for _, i := range p.order {
		plan.Episodes = append(plan.Episodes, p.offers[i].lineup.Ready)
	}
	s, err := season.New(p.stage.Rulesets, plan)
	if err == nil {
		err = p.stage.Folder.SaveSeason(s)
	}
	if err != nil {
		p.stage.Fail("The season could not begin", err)
		return
	}
	p.stage.Show(New(p.stage, s.ID))
}
