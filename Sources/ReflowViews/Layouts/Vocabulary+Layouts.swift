extension Vocabulary {
    mutating func declareLayouts() {
        declareStacks()
        declareLayoutProtocol()
        declareFrames()
        declareSafeAreas()
        declareLayers()
        declareMatchedGeometry()
        declareGrids()
        declareScrolling()
        declareScrollPosition()
        declareScrollVisibility()
    }
}
