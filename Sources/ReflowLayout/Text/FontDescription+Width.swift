extension FontDescription {
    /// The width of a string on one line, before rounding to pixels.
    package func width(of string: String) -> Double {
        ShapedText([TextRun(string, font: self)], platform: .iOS).glyphs.last?.end ?? 0
    }
}
