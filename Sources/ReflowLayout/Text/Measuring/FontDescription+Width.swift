extension FontDescription {
    /// The width of a string on one line, before rounding to pixels.
    package func width(of string: String, using measurer: any TextMeasurer = SystemTextMeasurer.standard) -> Double {
        measurer.advances(of: string, in: self).reduce(0) { $0 + max(0, $1.width + $1.kerning) }
    }
}
