package ui

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// Stroke draws a line through the points.
func (f *Frame) Stroke(width float64, c color.RGBA, points ...Vec) {
	f.Paint(func(*ebiten.Image) { f.pen.Stroke(points, false, width, f.DisplayColour(c)) })
}

// Ring strokes a circle.
func (f *Frame) Ring(at Vec, radius, width float64, c color.RGBA) {
	f.Paint(func(*ebiten.Image) { f.pen.Ring(at, radius, width, f.DisplayColour(c)) })
}

// Polygon fills a convex outline.
func (f *Frame) Polygon(c color.RGBA, points ...Vec) {
	f.Paint(func(*ebiten.Image) { f.pen.Fill(points, f.DisplayColour(c)) })
}
