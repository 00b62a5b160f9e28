package gameui

import (
	"time"

	"deadair/gamecore"
	"deadair/gamecore/persona"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Speech shows an animator's remarks and subtitles, each for as long as it takes to read. Play
// does not wait for them, and clicks go through them. The zero value is ready to use.
type Speech struct {
	remark   lingering[persona.Remark]
	subtitle lingering[render.Subtitle]
}

// lingering times the latest of something.
type lingering[T any] struct {
	latest *T
	until  time.Duration
}

// shows reports whether something, which may be nil, has been up for less than its time.
func (l *lingering[T]) shows(f *ui.Frame, now *T, length time.Duration) bool {
	if now != l.latest {
		l.latest, l.until = now, f.Now+length
	}
	return now != nil && f.Until(l.until)
}

// Show draws whatever is being said, within some room.
func (s *Speech) Show(f *ui.Frame, l Labels, room ui.Rect) {
	const remarkTime, subtitleTime = 3200 * time.Millisecond, 2200 * time.Millisecond
	a := l.Animator
	if s.remark.shows(f, a.Remark, remarkTime) && a.Announcement == nil {
		if m := a.Board.Model(a.Remark.Model); m.InPlay() {
			l.showRemark(f, room, m, a.Remark.Text)
		}
	}
	if s.subtitle.shows(f, a.Subtitle, subtitleTime) && a.Announcement == nil {
		l.showSubtitle(f, room, a.Board.Model(a.Subtitle.Model), a.Subtitle.Text)
	}
}

// showRemark draws a balloon with the speaker's face in it, so that it is known whose it is even out of view.
func (l Labels) showRemark(f *ui.Frame, room ui.Rect, speaker *gamecore.Model, text string) {
	const face, pad, widest = 40, 6, 190
	words := announcement{text: text, textStyle: ui.Style{Font: ui.Italic, Size: 14, Colour: paint.Panel}}
	size := words.size(f, widest).Sub(ui.Vec{X: 2 * announcementPad, Y: 2 * announcementPad})
	r := l.balloon(f, room, speaker, ui.Vec{X: face + size.X + 4*pad, Y: max(size.Y, face) + 2*pad}).Inset(pad, pad)
	Face(f, r.CutLeft(face), l.Animator.Face(speaker), 1)
	r = r.Centred(size.X, size.Y)
	f.Paragraph(&r, text, words.textStyle)
}

func (l Labels) showSubtitle(f *ui.Frame, room ui.Rect, m *gamecore.Model, text string) {
	const face, pad = 84, 16
	style := ui.Strong(19)
	room.CutBottom(pad)
	r := room.CutBottom(face)
	r = r.Centred(min(face+f.Width(text, style)+3*pad, r.W), face)
	strip := r.Centred(r.W, 44)
	f.Box(strip, render.Fade(paint.PosterBlack(), 0.9))
	f.Gradient(strip.CutBottom(2), paint.BloodRed, render.Fade(paint.BloodRed, 0))
	Face(f, r.CutLeft(face), l.Animator.Face(m), 1)
	f.Text(r.Inset(pad, 0), text, style)
}
