// Package between is the screen between a season's episodes: what has just happened, the cast, and what is on next.
package between

import (
	"errors"

	"deadair/gamecore"
	"deadair/gamecore/glossary"
	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
	"deadair/scenes/reference"
)

// Scene shows one season, a page at a time.
type Scene struct {
	app   *app.App
	saved *store.SavedSeason
	// company is worked out again whenever the season changes.
	company *company
	// cover stands in where no episode's picture will do.
	cover    *maps.Episode
	glossary *glossary.Glossary
	rulebook *reference.Book
	question *ui.Question
	// pending is what [Scene.later] has been given.
	pending func()

	tab       tab
	backdrops seasonui.Pictures
	recap     recapPage
	cast      castPage
	fork      forkPage
	tonight   tonightPage
	ending    endingPage
	run       runPage
}

// page is what one tab shows.
type page interface {
	// backdrop returns the episode whose picture is behind the page, and its brightness.
	backdrop(*Scene) (*maps.Episode, float64)
	// onward returns the bright button, and what it does.
	onward(*Scene) (ui.Button, func())
	show(*Scene, *ui.Frame, ui.Rect)
}

// Open shows a season, at what has just happened if that is still news.
func Open(a *app.App, id gamecore.SeasonID) error {
	_ = a.Autosaver.Flush() // a failure was shown when it happened
	saved := a.Folder.OpenSeason(a.Rulesets, id)
	if saved.Err != nil {
		return saved.Err
	}
	s := saved.Season
	sc := &Scene{
		app: a, saved: saved, cover: seasonui.Cover(s.Script, s.Title), tab: nextTab,
		glossary: glossary.Of(s.Rules()), rulebook: reference.New(s.Rules().Reference()),
	}
	sc.company = newCompany(s, &a.Settings)
	if s.Aired() > 0 && !saved.Begun() && len(s.Decisions()) == 0 {
		sc.tab = recapTab
	}
	a.Show(sc)
	return nil
}

func (sc *Scene) season() *season.Season { return sc.saved.Season }

// Update describes the screen and acts on the input.
func (sc *Scene) Update(f *ui.Frame) {
	asking := sc.question
	f.InputBlocked = asking != nil || sc.rulebook.IsOpen()
	page := sc.page()
	r, footer := seasonui.Page(f)
	header := r.CutTop(44)
	below := f.Window
	below.CutTop(r.Y + 10)
	picture, brightness := page.backdrop(sc)
	sc.backdrops.Backdrop(f, below, picture, brightness)
	f.Gradient(ui.Rect{Y: r.Y + 10, W: f.Window.W, H: 2}, paint.BloodRed, render.Fade(paint.BloodRed, 0.2))
	r.CutTop(22)
	f.Menu(sc.tabLabel(sc.tab), func() {
		b, act := page.onward(sc)
		b.Main = true
		b.Size = 19
		if f.Button(footer.CutRight(300), b) {
			sc.later(act)
		}
		page.show(sc, f, r)
		sc.showFooter(f, footer)
		sc.showHeader(f, header)
	})
	if asking != nil {
		f.Ask(asking, func() { sc.question = nil })
	} else {
		sc.rulebook.Update(f)
	}
	if act := sc.pending; act != nil {
		sc.pending = nil
		act()
	}
}

// later does something once the screen has been described, as it may change all that is on it.
func (sc *Scene) later(act func()) { sc.pending = act }

// change changes the season and saves it, once the screen has been described. If that works it calls then, which may be nil.
func (sc *Scene) change(change func(*season.Season) error, then func()) {
	sc.later(func() {
		if sc.report("That could not be done", sc.saved.Change(change)) && then != nil {
			then()
		}
	})
}

// report brings the screen up to date after a call on the saved season, and reports whether that worked.
func (sc *Scene) report(what string, err error) bool {
	if sc.saved.Err != nil {
		sc.app.Open.Seasons()
		sc.app.NotifyError("The season can no longer be opened", sc.saved.Err)
		return false
	}
	sc.company = newCompany(sc.season(), &sc.app.Settings)
	if errors.Is(err, store.ErrChangedElsewhere) {
		sc.fork = forkPage{}
	}
	if refusal, ok := errors.AsType[gamecore.Refusal](err); ok {
		sc.app.NotifyLong(string(refusal))
	} else if err != nil {
		sc.app.NotifyError(what, err)
	}
	return err == nil
}

// whyFixed says why the cast cannot be changed, if it cannot.
func (sc *Scene) whyFixed() string {
	if sc.saved.Begun() {
		return "The episode has begun, so the cast is settled until it ends."
	}
	return ""
}
