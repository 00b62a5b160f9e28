package gameui

import (
	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// The margin inside an announcement, and the height of its heading.
const announcementPad, announcementHead = 12, 20

// announcement is some words under a heading, which may be empty.
type announcement struct {
	heading, text           string
	headingStyle, textStyle ui.Style
}

// ShowAnnouncement draws what the animator is announcing, within some room: a balloon
// beside a speaker who is on the table, and otherwise a caption. It returns the place that it took.
func (l Labels) ShowAnnouncement(f *ui.Frame, room ui.Rect, sides []gamecore.SideInfo) ui.Rect {
	e := l.Animator.Announcement
	if e == nil {
		return ui.Rect{}
	}
	if speaker := l.Animator.Speaker(e); speaker != nil {
		return l.showBalloon(f, room, speaker, e.Name)
	}
	a := announcement{text: e.Name, headingStyle: ui.Strong(13).In(paint.Amber).To(ui.Middle), textStyle: ui.Strong(19).To(ui.Middle)}
	switch board := &l.Animator.Board; e.Kind {
	case gamecore.Shown:
		a.heading = ui.Capitals("New objective · " + sides[e.Side].Name)
	case gamecore.Won:
		a.heading = ui.Capitals("Objective met · " + sides[e.Side].Name)
	default:
		a.textStyle.Font = ui.Italic
		if board.Has(e.Model) {
			a.heading = board.Model(e.Model).Name
		}
	}
	return l.showCaption(f, room, a)
}

func (l Labels) showCaption(f *ui.Frame, room ui.Rect, a announcement) ui.Rect {
	size := a.fit(f, room.W*0.75, room.H)
	bottom := room
	r := l.LeastObscuring(bottom.CutBottom(size.Y).Centred(size.X, size.Y), room.CutTop(size.Y).Centred(size.X, size.Y))
	f.Box(r, paint.Panel)
	f.Border(r, 1.5, a.headingStyle.Colour)
	a.show(f, r)
	return r
}

func (l Labels) showBalloon(f *ui.Frame, room ui.Rect, speaker *gamecore.Model, text string) ui.Rect {
	const long = 160
	a := announcement{speaker.Name, text, ui.Strong(13).In(render.Mix(paint.BloodRed, paint.Panel, 0.25)), ui.Plain(16).In(paint.Panel)}
	widest := 280.0
	if len(text) > long {
		widest = 440
	}
	r := l.balloon(f, room, speaker, a.fit(f, widest, room.H))
	a.show(f, r)
	return r
}

// balloon draws an empty one of some size beside a speaker, and returns its place.
func (l Labels) balloon(f *ui.Frame, room ui.Rect, speaker *gamecore.Model, size ui.Vec) ui.Rect {
	const tail = 16
	at := l.Camera.ToScreen(speaker.Base.At)
	radius := l.Camera.Units(speaker.Base.Radius)
	x := size.X/2 + radius + tail
	y := size.Y/2 + radius + tail
	var places []ui.Rect
	for _, by := range [...]ui.Vec{{Y: -y}, {Y: y}, {X: x}, {X: -x}} {
		places = append(places, ui.Within(ui.Rect{X: at.X + by.X, Y: at.Y + by.Y}.Centred(size.X, size.Y), room))
	}
	l.Favoured = []gamecore.ModelID{speaker.ID}
	r := l.LeastObscuring(places...)
	f.Box(r.Inset(-2, -2), paint.Panel)
	if room.Contains(at) && !r.Inset(-radius, -radius).Contains(at) {
		showTail(f, r, at, radius)
	}
	f.Box(r, paint.Cream)
	return r
}

// showTail joins a balloon to the rim of a base.
func showTail(f *ui.Frame, balloon ui.Rect, at ui.Vec, radius float64) {
	const halfWidth = 12
	root := ui.Within(ui.Rect{X: at.X, Y: at.Y}, balloon.Inset(halfWidth+2, halfWidth+2)).Min()
	along := at.Sub(root).Mul(1 / at.Sub(root).Len())
	across := ui.Vec{X: -along.Y, Y: along.X}.Mul(halfWidth)
	tip := at.Sub(along.Mul(radius))
	f.Stroke(4, paint.Panel, root.Add(across), tip)
	f.Stroke(4, paint.Panel, root.Sub(across), tip)
	f.Polygon(paint.Cream, root.Add(across), tip, root.Sub(across))
}

// fit is [announcement.size], with the words made smaller if they would be too tall.
func (a *announcement) fit(f *ui.Frame, widest, tallest float64) ui.Vec {
	const smallest = 10
	for a.size(f, widest).Y > tallest && a.textStyle.Size > smallest {
		a.textStyle.Size--
	}
	return a.size(f, widest)
}

// size measures the announcement with its margins, when its lines are no longer than widest.
func (a *announcement) size(f *ui.Frame, widest float64) ui.Vec {
	const narrowest = 24
	size := ui.Vec{X: max(f.Width(a.heading, a.headingStyle), narrowest)}
	for _, line := range f.Wrap(a.text, widest, a.textStyle) {
		size.X = max(size.X, f.Width(line, a.textStyle))
	}
	size.X = min(size.X+2, widest)
	size.Y = f.Height(a.text, size.X, a.textStyle)
	if a.heading != "" {
		size.Y += announcementHead
	}
	return size.Add(ui.Vec{X: 2 * announcementPad, Y: 2 * announcementPad})
}

func (a *announcement) show(f *ui.Frame, r ui.Rect) {
	r = r.Inset(announcementPad, announcementPad)
	if a.heading != "" {
		heading := r.CutTop(announcementHead)
		f.Text(heading.CutTop(announcementHead-5), a.heading, a.headingStyle)
	}
	f.Paragraph(&r, a.text, a.textStyle)
}
