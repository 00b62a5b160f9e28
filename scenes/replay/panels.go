package replay

import (
	"fmt"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// showTopBar says which game this is, where it has got to, and how it stands.
func (s *Scene) showTopBar(f *ui.Frame) {
	const scoreWidth, buttonHeight = 400, 30
	b := &s.animator.Board
	r := s.panels.top
	side := s.sides[b.Acting]
	hud.Turn{Side: side, Head: side.Name, Phase: b.Phase, Acting: side, Primer: s.shown.Primer, Number: b.Turn, Last: s.game.Setup().Episode.End.Turns}.Show(f, &r)
	if hud.ShowScore(f, s.panels.top.Centred(scoreWidth, r.H), s.scoreboard(), 0) {
		s.briefing.Open = true
	}
	buttons := r.CutTop(buttonHeight)
	if f.Button(buttons.CutRight(hud.SheetWidth/2-3), ui.Button{Label: "Leave", Size: 13, Command: ui.Cancel}) {
		s.back()
	}
	buttons.CutRight(6)
	follow := ui.Button{Label: "Follow", Size: 13, Command: ui.Centre, On: s.following, Help: "Keep the camera on the action. Panning turns this off."}
	if f.Button(buttons.CutRight(hud.SheetWidth/2-3), follow) {
		s.following = !s.following
		if s.following {
			s.frameLiving()
		}
	}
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

// showColumns shows the roster and the plan at the left, and the objectives, the hands and the log at the right.
func (s *Scene) showColumns(f *ui.Frame) {
	pointing := hud.Roster{Game: s.shown}.Show(f, s.panels.roster, &s.roster)
	var spots []physics.Point
	for _, id := range pointing.Clicked {
		if m := s.animator.Board.Model(id); m.OnTable() {
			spots = append(spots, m.Base.At)
		}
	}
	s.camera.Reveal(spots...)
	plan := hud.Plan{Game: s.shown, Layout: s.game.FirstLayout(), Ground: s.view.Thumbnail(), Camera: &s.camera, Marks: s.marks()}
	if plan.Show(f, s.panels.plan) {
		s.following = false
	}
	if s.panels.objectives.Show(f) {
		s.briefing.Open = true
	}
	column := s.panels.log
	if s.game.Board().Result.Over && !s.log.Open {
		s.showHands(f, &column)
	}
	s.log.Show(f, column, s.shown)
}

// showHands lists the cards that each side holds at the top of a column, and cuts their height off it.
func (s *Scene) showHands(f *ui.Frame, column *ui.Rect) {
	const pad, row, keptForLog = 8, 16, 64
	var cards []gamecore.Card
	for side := range gamecore.Side(len(s.sides)) {
		cards = append(cards, s.animator.Board.Hand(side)...)
	}
	if len(cards) == 0 {
		return
	}
	cards = cards[:min(len(cards), int((column.H-keptForLog-2*pad)/row)-1)]
	r := column.CutTop(float64(len(cards)+1)*row + 2*pad)
	hud.Plate(f, r)
	r = r.Inset(pad, pad)
	f.Text(r.CutTop(row), ui.Spaced("In hand"), ui.Strong(11).In(paint.Amber))
	for _, c := range cards {
		line := r.CutTop(row)
		f.RuleTip(line, s.sides[c.Side].Name+": "+c.Detail, ui.RuleID(c.Rule))
		f.Text(line, c.Text, ui.Plain(12).In(paint.SideColour(s.sides[c.Side])))
	}
}

func (s *Scene) condition(m *gamecore.Model) string {
	if m.InPlay() {
		return fmt.Sprintf("%d of %d", m.Hits, m.MaxHits)
	}
	return s.shown.Glossary.Posture(m).Text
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
