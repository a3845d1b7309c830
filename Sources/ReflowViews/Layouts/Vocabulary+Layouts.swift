extension Vocabulary {
    mutating func declareLayouts() {
        declareStacks()
        declareLayoutProtocol()
        declareFrames()
        declareSafeAreas()
        declareLayers()
        declareGrids()
        declareScrolling()
        declareScrollPosition()
        declareScrollVisibility()
    }
}
