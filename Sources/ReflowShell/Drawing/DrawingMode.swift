/// What `draw` has chosen.
struct DrawingMode {
    /// Whether each change draws itself.
    var isAutomatic: Bool
    var isASCII: Bool
    /// Set while the terminal is sent real pictures.
    var imageProtocol: ImageProtocol?
}
