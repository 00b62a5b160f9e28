package battle

import (
	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/internal/ui"
)

// threatState is what the screen knows of the enemy's next phase.
type threatState struct {
	// on is set while the player wants it shaded, and shaded is what the shading was made for.
	on     bool
	shaded threatKey
	// key says what the shading's patterns mean.
	key string
	// risks judges the game at a revision.
	risks    func(gamecore.ModelID, physics.Base) gamecore.Risk
	revision int
}

// threatKey is all that the shading depends on. The zero key is for none.
type threatKey struct {
	shown         bool
	revision      int
	viewer        gamecore.Side
	accessibility render.Accessibility
}

func (t *threatState) riskTo(g *gamecore.Game, revision int, id gamecore.ModelID, at physics.Base) gamecore.Risk {
	if t.risks == nil || t.revision != revision {
		t.risks = g.Guide().Risks()
		t.revision = revision
	}
	return t.risks(id, at)
}

// showThreat has the button that shades where the enemy can attack, and keeps that shading up to date.
// It is drawn only at a question, when the table on the screen is the game's own.
func (s *Scene) showThreat(f *ui.Frame) {
	const height = 22
	t := &s.dash.threat
	r := s.panels.minimap
	r = ui.Rect{X: r.X, Y: r.Y - height - gutter/2, W: 76, H: height}
	button := ui.Button{
		Label: "Threat", Command: ui.Threat, On: t.on, Size: 12,
		Help: "Shade where the enemy can attack in its next phase, if doors and barricades hold. Cards and newcomers are not counted.",
	}
	if f.Button(r, button) {
		t.on = !t.on
	}
	var key threatKey
	if t.on && s.question() != nil {
		key = threatKey{true, s.session.Revision(), s.viewer, s.animator.Accessibility}
	}
	if key != t.shaded {
		var threat gamecore.Reach
		if key.shown {
			threat = s.game().Guide().Threat(s.viewer)
		}
		t.shaded = key
		t.key = keyTo(&threat)
		s.view.ShowThreat(&s.camera, key.accessibility, threat)
	}
	if key.shown {
		style := ui.Strong(12).To(ui.Middle)
		room := s.panels.viewport
		strip := room.CutBottom(height).Centred(f.Width(t.key, style)+20, height)
		f.Panel(strip)
		f.Border(strip, 1, key.accessibility.DangerColour())
		f.Text(strip, t.key, style)
	}
}

// keyTo explains the patterns of a threat's shading.
func keyTo(threat *gamecore.Reach) string {
	const melee = "Stripes: the enemy can attack there next phase.  Dots: if its dice allow."
	switch {
	case threat.Grade == nil:
		return "No enemy on the table can attack next phase."
	case len(threat.Bands) > 1:
		return melee + "  Level lines: a shot from where it stands."
	}
	return melee
}
