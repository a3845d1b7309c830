extension Lesson {
    static let geometry: Lesson = Lesson(
        name: "geometry",
        text: #"""
            # Measure the offer, never your own answer
            #
            # A `GeometryReader` tells you its size. So does `onGeometryChange`, for the
            # view that it is put on.
            swift
            @State var width = 0.0
            VStack {
                GeometryReader { Text("Reader \(Int($0.size.width))") }
                    .frame(height: 66).border(.red)
                Text("Some words")
                    .onGeometryChange(for: Double.self) { $0.size.width } action: {
                        width = $0
                    }
                Text("Watcher \(Int(width))")
            }
            end
            ask "At width 300, whose number changes?"
            # A reader takes all that it is offered. A watcher leaves its view as it is.
            answer "Reader|first" not "Watcher|second" both neither
            width 300
            expect text "Reader 300"
            # A measurement that is stored changes the layout, which is measured again. If
            # the view being measured is the one that changes, that may never end.
            state

            exercise
            # The row is too wide, so it becomes a column; the column is narrow, so it
            # becomes a row. Stop the loop: a column below 300 of room, a row above.
            swift
            struct ContentView: View {
                @State private var stacks = false
                var body: some View {
                    let layout = stacks
                        ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
                    layout {
                        Color.red.frame(width: 146, height: 60)
                        Color.blue.frame(width: 146, height: 60)
                    }
                    .onGeometryChange(for: Bool.self) { $0.size.width >= 300 } action: {
                        stacks = $0
                    }
                }
            }
            end
            check "A column below 300"
            across width 290 160 220 299
            expect no layoutLoop
            match order
            check "A row from 300 up"
            across width 300 402 600
            expect no layoutLoop
            match order
            hint "Measure a frame that is as wide as the offer, and stack when that is below 300."
            hint "With only `maxWidth`, a frame is never narrower than its child. Use `.frame(minWidth: 0, maxWidth: .infinity)`."
            solution
            # With both limits the frame's width is the offer, which no switch can change.
            swift
            struct ContentView: View {
                @State private var stacks = false
                var body: some View {
                    let layout = stacks
                        ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
                    layout {
                        Color.red.frame(width: 146, height: 60)
                        Color.blue.frame(width: 146, height: 60)
                    }
                    .frame(minWidth: 0, maxWidth: .infinity)
                    .onGeometryChange(for: Bool.self) { $0.size.width < 300 } action: {
                        stacks = $0
                    }
                }
            }
            end

            pass "A reader gives the room"
            swift
            GeometryReader { room in
                let layout = room.size.width < 300 ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
                layout { Color.red.frame(width: 146, height: 60); Color.blue.frame(width: 146, height: 60) }
            }
            end
            pass "ViewThatFits needs no measuring"
            swift
            let pair = Group { Color.red; Color.blue }.frame(width: 146, height: 60)
            ViewThatFits { HStack { pair }; VStack { pair } }
            end
            fail "The frame is never narrower than the row"
            replace "minWidth: 0, " ""
            fail "It never switches"
            replace "stacks = $0" "stacks = $0 && false"
            fail "The threshold is wrong"
            replace "< 300" "< 350"

            """#)
}
