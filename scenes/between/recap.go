package between

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore/season"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/ui"
)

// recapPage tells of the last episode: how it went, what was said after it, and what it did to the cast.
type recapPage struct {
	story ui.ScrollState
	toll  seasonui.Note
}

func (sc *Scene) last() *season.Outcome { return &sc.season().Played[sc.season().Aired()-1] }

func (*recapPage) backdrop(sc *Scene) (*maps.Episode, float64) { return sc.episodeOf(sc.last()), 0.5 }

func (*recapPage) onward(sc *Scene) (ui.Button, func()) {
	if sc.season().Upcoming() == nil || sc.saved.Begun() {
		return sc.toNext()
	}
	return ui.Button{Label: "See to the cast"}, func() { sc.tab = castTab }
}

func (p *recapPage) show(sc *Scene, f *ui.Frame, r ui.Rect) {
	p.toll.Show(f, r.CutRight(r.W*0.42), func(column *ui.Rect) { showToll(sc, f, column) })
	r.CutRight(24)
	seasonui.Text(f, r, &p.story, func(column *ui.Rect) {
		last := sc.last()
		seasonui.Kicker(f, column, fmt.Sprintf("Previously, in episode %d", sc.season().Aired()))
		seasonui.Headline(f, column, sc.episodeOf(last).Title)
		word, colour := sc.verdict(last)
		f.Text(column.CutTop(28), fmt.Sprintf("%s on turn %d", word, last.Turns), ui.Strong(19).In(colour))
		f.Paragraph(column, strings.TrimSpace(last.Result.Reason+" "+sc.shortfall(last)), ui.Quiet(14))
		column.CutTop(6)
		sc.showOptional(f, column, last, 14)
		column.CutTop(18)
		sc.showLines(f, column, slices.Concat(laidToRest(sc.season().Cast, sc.season().Aired()), last.After))
	})
}

// laidToRest returns a caption for those who died earlier and were put down in an episode, if there are any.
func laidToRest(cast []season.Regular, episode int) []season.Line {
	var names []string
	for _, who := range cast {
		if who.Rested == episode && who.Died != episode {
			names = append(names, who.Name)
		}
	}
	if len(names) == 0 {
		return nil
	}
	return []season.Line{{Text: words.List(names, "and") + " can stop walking now."}}
}

// showToll lists what the last episode did to each member, the dead first.
func showToll(sc *Scene, f *ui.Frame, column *ui.Rect) {
	const face, gap, nameHeight = 48, 12, 20
	n := sc.season().Aired()
	if news := sc.season().News.Of(n); len(news) > 0 {
		f.Section(column, "The company")
		f.Paragraph(column, strings.Join(news, " "), ui.Plain(13))
		column.CutTop(4)
	}
	for _, alive := range []bool{false, true} {
		members := slices.DeleteFunc(slices.Clone(sc.company.members), func(m *member) bool {
			return m.Alive() != alive || m.stranger() || !alive && m.Died != n && m.Rested != n
		})
		if len(members) > 0 {
			f.Section(column, map[bool]string{false: "The dead", true: "The living"}[alive])
		}
		for _, m := range members {
			text := m.deedsIn(n)
			height := nameHeight + f.Height(text, column.W-face-gap, ui.Quiet(13))
			row := column.CutTop(max(height, face))
			m.ShowFace(f, row.CutLeft(face).Centred(face, face), 1)
			row.CutLeft(gap)
			row = row.Centred(row.W, height)
			f.Text(row.CutTop(nameHeight), m.Name, ui.Strong(15).In(m.Colour()))
			f.Paragraph(&row, text, ui.Quiet(13))
			column.CutTop(6)
		}
	}
}

// deedsIn tells what an episode did to a member.
func (m *member) deedsIn(episode int) string {
	notes := m.History.Of(episode)
	switch {
	case len(notes) > 0:
	case m.Alive():
		notes = []string{"Came through."}
	default:
		notes = []string{m.Fate()}
	}
	if m.Joined == episode && episode > 1 {
		notes = append([]string{"Joined the cast."}, notes...)
	}
	return strings.Join(notes, " ")
}
