package render

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// mesh gathers triangles that are cut from one picture, to draw them at once.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

// vertexAt puts a pixel of a source picture, tinted, on a pixel of the destination.
func vertexAt(pixel, source Vec, c color.RGBA) ebiten.Vertex {
	return ebiten.Vertex{
		DstX: float32(pixel.X), DstY: float32(pixel.Y), SrcX: float32(source.X), SrcY: float32(source.Y),
		ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255, ColorA: float32(c.A) / 255,
	}
}

// triangle adds one with vertices of its own.
func (m *mesh) triangle(a, b, c ebiten.Vertex) {
	first := len(m.vertices)
	m.vertices = append(m.vertices, a, b, c)
	m.join(first, first+1, first+2)
}

// join makes a triangle of three vertices, by their indices, and quad two of four.
func (m *mesh) join(a, b, c int) { m.indices = append(m.indices, uint32(a), uint32(b), uint32(c)) }

func (m *mesh) quad(a, b, c, d int) {
	m.join(a, b, c)
	m.join(a, c, d)
}

func (m *mesh) flush(dst, source *ebiten.Image) {
	dst.DrawTriangles32(m.vertices, m.indices, source, &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha})
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
}
