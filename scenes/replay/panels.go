package replay

import (
	"fmt"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// showTopBar says which game this is and where it has got to.
func (s *Scene) showTopBar(f *ui.Frame) {
	b := &s.animator.Board
	r := s.panels.top
	f.Panel(r)
	r = r.Inset(6, 6)
	side := s.sides[b.Acting]
	gameui.TurnBadge(f, r.CutLeft(84), side, b.Turn, s.game.Setup().Episode.End.Turns)
	r.CutLeft(10)
	whose := r.CutLeft(150)
	f.Text(whose.CutTop(18), side.Name, ui.Strong(15).In(app.SideColour(side)))
	f.Text(whose, b.Phase, ui.Plain(12))

	if f.Button(r.CutRight(96), ui.Button{Label: "Leave", Command: ui.Cancel}) {
		s.back()
	}
	r.CutRight(6)
	follow := ui.Button{Label: "Follow", Command: ui.Centre, On: s.following, Help: "Keep the camera on the action. Panning turns this off."}
	if f.Button(r.CutRight(96), follow) {
		s.following = !s.following
		if s.following {
			s.frameLiving()
		}
	}
	r.CutRight(6)
	s.briefing.ShowScore(f, &r, s.scoreboard())
	r.CutRight(14)
	f.Text(r.CutRight(130), fmt.Sprintf("Step %d of %d", s.steps.index(s.position()), len(s.steps)-1), ui.Quiet(13).To(ui.End))
	f.Text(r.CutLeft(64), "REPLAY", ui.Strong(11).In(paint.Amber))
	f.Text(r, s.headline(), ui.Plain(15))
}

func (s *Scene) headline() string {
	title := s.game.Setup().Episode.Title
	result := &s.animator.Board.Result
	switch {
	case result.Draw:
		return title + " · a draw"
	case result.Over:
		return title + " · won by the " + s.sides[result.Winner].Name
	case s.atEnd():
		return title + " · the game so far ends here"
	}
	return title
}

// sideRow is a line of the panel of sides.
type sideRow struct {
	name, value string
	style       ui.Style
	rule        gamecore.RuleID
	help        string
}

// showSides lists what each side has. The living are named if there is room.
func (s *Scene) showSides(f *ui.Frame) {
	const pad, least, most = 9, 16, 21
	r := s.panels.sides
	entries := s.sideRows(true)
	if float64(len(entries))*least > r.H-2*pad {
		entries = s.sideRows(false)
	}
	height := min((r.H-2*pad)/float64(len(entries)), most)
	r.H = height*float64(len(entries)) + 2*pad
	f.Panel(r)
	r = r.Inset(pad, pad)
	for _, e := range entries {
		row := r.CutTop(height)
		if e.rule != "" {
			f.RuleTip(row, e.help, ui.RuleID(e.rule))
		}
		f.Text(row.CutRight(f.Width(e.value, ui.Quiet(12))+6), e.value, ui.Quiet(12).To(ui.End))
		f.Text(row, e.name, e.style)
	}
}

func (s *Scene) sideRows(named bool) (sideRows []sideRow) {
	b := &s.animator.Board
	for i, info := range s.sides {
		side := gamecore.Side(i)
		head := len(sideRows)
		up := 0
		sideRows = append(sideRows, sideRow{name: info.Name, style: ui.Strong(14).In(app.SideColour(info))})
		for j := range b.Models {
			m := &b.Models[j]
			style := ui.Quiet(13)
			if m.Side != side {
				continue
			}
			if m.InPlay() {
				up++
				style = ui.Plain(13)
			}
			if named && !info.Dead(m) {
				sideRows = append(sideRows, sideRow{name: m.Name, value: condition(m), style: style})
			}
		}
		sideRows[head].value = fmt.Sprintf("%d up", up)
		for _, c := range b.Counters {
			if c.Side == side {
				sideRows = append(sideRows, sideRow{c.Text, fmt.Sprint(c.Value), ui.Quiet(12), c.Rule, c.Text + "."})
			}
		}
		sideRows = append(sideRows, s.handOf(side)...)
	}
	return sideRows
}

// handOf lists a side's cards once the game is over. Until then it only counts them.
func (s *Scene) handOf(side gamecore.Side) (entries []sideRow) {
	hand := s.animator.Board.Hand(side)
	if len(hand) > 0 && !s.game.Board().Result.Over {
		return []sideRow{{name: "Cards, face down", value: fmt.Sprint(len(hand)), style: ui.Quiet(12)}}
	}
	for _, c := range hand {
		entries = append(entries, sideRow{c.Text, "card", ui.Plain(12).In(paint.Amber), c.Rule, c.Detail})
	}
	return entries
}

func condition(m *gamecore.Model) string {
	if m.InPlay() {
		return fmt.Sprintf("%d of %d", m.Hits, m.MaxHits)
	}
	return gameui.PostureName(m.Posture)
}

// showCard shows a card as it is made public.
func (s *Scene) showCard(f *ui.Frame) {
	played := s.animator.Card
	if played == nil {
		return
	}
	const width = 480
	room := s.panels.viewport
	style := ui.Plain(13)
	art := ui.Vec{X: 120, Y: 84}
	height := max(f.Height(played.Card.Detail, width-art.X-36, style)+24, art.Y) + 24
	r := room.CutBottom(height).Centred(width, height)
	f.Card(r)
	r = r.Inset(12, 12)
	gameui.Illustration(f, r.CutLeft(art.X).Centred(art.X, art.Y), played.Card.Rule)
	r.CutLeft(12)
	f.Text(r.CutTop(24), played.Card.Text, ui.Strong(16).In(paint.Amber))
	f.Paragraph(&r, played.Card.Detail, style)
}
