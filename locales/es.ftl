# Spanish. Model-translated from en.ftl, whose comments explain the messages.

language-name = Español
action = Acción
action-does = Acción: { $label }
bar-up = Subir
bar-down = Bajar
bar-select = Elegir
bar-play = Jugar
bar-before = Anterior
bar-next = Siguiente
bar-begin = Empezar
bar-show-all = Ver todo
bar-read-the-ending = Leer el final
bar-more = Más
bar-finish = Terminar
bar-skip = Saltar
bar-more-options = Más opciones
bar-any-button = Cualquier botón
bar-hold-for-menu = Mantén: menú
bar-any-button-or-hold = Cualquier botón · mantén: menú
bar-this-way-up = Así está bien
bar-turn = Girar
back = Volver
continue = Continuar
menu = Menú
cancel = Cancelar
delete = Borrar
on = Sí
off = No
guest = Visitante
percent = { $percent } %
saves = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
menu-resume = Seguir
inventory = Inventario
start-over = Empezar de nuevo
menu-read-again = Releer esta página
history = Páginas leídas
endings = Finales
credits = Créditos
menu-undo = Deshacer el último paso
library = Biblioteca
players = Jugadores
settings = Ajustes
menu-test = Probar la consola
power-off = Apagar
menu-quit = Salir
menu-earlier-runs = Recuperar una partida anterior
library-title = Elige una historia
library-title-for = Elige una historia, { $name }
library-plug-in = Conecta una memoria USB para tener más juegos.
library-on-a-console = En una consola, las memorias USB traen más juegos.
library-drop = O suelta aquí la carpeta, el zip o el archivo de un juego.
library-open = Abrir un juego…
library-open-detail = Un zip o un archivo de historia. No se sube a internet.
library-reading = Leyendo la memoria USB…
library-empty-stick = Hay una memoria USB, pero no tiene ningún game.json ni otra historia, ni siquiera en un zip.
library-nothing-dropped = No hay ningún juego en lo que abriste.
library-folder = { $count ->
    [one] Una carpeta con { $count } historia
   *[other] Una carpeta con { $count } historias
}
library-underway = Seguir
library-will-not-load = No se abre. Elígelo para ver por qué.
library-hidden = Un adulto ha ocultado ese juego por ahora.
library-too-many-files = Un juego comparte carpeta con más de 120 000 archivos, así que pueden faltar algunos.
library-broken-stick = El juego de esa memoria USB no se abre. La biblioteca dice por qué.
summary-pages = { $count ->
    [one] { $count } página
   *[other] { $count } páginas
}
summary-minutes = aprox. { $minutes } min
summary-endings = { $total ->
    [one] { $found } de { $total } final
   *[other] { $found } de { $total } finales
}
summary-author = De { $author }
summary-warnings = Contiene: { $warnings }
fault-title = Este juego no se abre
fault-place = Línea { $line }, columna { $column }
fault-new-errors = { $count ->
    [one] El juego tiene { $count } error nuevo
   *[other] El juego tiene { $count } errores nuevos
}
opening-welcome-back = ¡Hola de nuevo, { $name }!
opening-someone-else = Juega otra persona
opening-died = La última vez, tu historia terminó antes de tiempo.
opening-try-again = Reintentar
opening-from-the-beginning = Empezar desde el principio
opening-warnings-title = Antes de empezar
opening-warnings = «{ $title }» tiene advertencias.
opening-play-it = Jugar
opening-another-story = Elegir otra historia
opening-spell-a-name = Escribir un nombre
resumed-earlier = El juego cambió y tu página ya no está, así que vuelves a una anterior.
resumed-afresh = El juego cambió y tus páginas ya no están, así que empieza de nuevo.
option-needs = Necesitas: { $needs }
option-locked = Bloqueada
page-too-long = El resto de esta página es demasiado largo para mostrarlo.
page-health-low = ¡Te queda poca salud!
page-carrying = Llevas: { $items }
roll-target = Saca { $target } o más con un dado de { $sides } caras.
roll-at-most = Saca { $face } o menos, de { $sides }.
roll-secret = Cuanto menos saques, mejor.
roll-opposed = Saca más que tu rival.
roll-marker = La marca debe caer en lo verde.
roll-secret-marker = Cuanto más verde, mejor.
roll-adds = { $what } suma { $amount }.
roll-takes-away = { $what } resta { $amount }.
roll-your-opponent = Tu rival
chance = { $word }: { $percent } % de ganar.
chance-impossible = Imposible
chance-long-shot = Muy poco probable
chance-unlikely = Poco probable
chance-even = Todo puede pasar
chance-likely = Probable
chance-very-likely = Muy probable
chance-certain = Seguro
roll-fatal = ¡Si fallas, tu historia termina!
roll-damage = Si fallas, pierdes { $damage } de salud.
roll-stage = Ronda { $number } de { $total }
throw-you = Tú
throw-opponent = Rival
throw-you-need = Necesitas
throw-or-more = { $target } o más
throw-win = Ganas
throw-lose = Pierdes
throw-success = Éxito
throw-failure = Fallo
throw-tie = Empate: pierdes
throw-sum = Sacaste { $sum }.
throw-sum-against = Sacaste { $sum } contra { $other }.
throw-sum-against-target = Sacaste { $sum } y necesitabas { $target }.
throw-sum-against-at-most = Sacaste { $sum } y necesitabas { $face } o menos.
closing-the-end = Fin
closing-chapter = Fin del capítulo
closing-death = Tu historia termina aquí
closing-new-ending = ¡Un final nuevo!
closing-found-all = { $total ->
    [one] Has encontrado { $total } final, el único.
   *[other] Has encontrado los { $total } finales.
}
closing-found = { $total ->
    [one] Has encontrado { $found } de { $total } final.
   *[other] Has encontrado { $found } de { $total } finales.
}
closing-try-again-from = Reintentar desde «{ $place }»
closing-try-again-safe = Reintentar desde el último lugar seguro
closing-try-again-earlier = Reintentar desde un poco antes
closing-from-the-beginning = Desde el principio.
closing-read-your-story = Leer tu historia
banner-end = FIN
banner-good = FINAL FELIZ
banner-bad = FINAL TRISTE
banner-neutral = FINAL NEUTRO
banner-death = FIN DEL JUEGO
inventory-empty = Aún no llevas nada.
sheet-empty = Aún no hay nada aquí.
sheet-empty-text = Nada todavía.
history-empty = Aún estás en la primera página.
history-order = La página más reciente va primero.
whole-story = Tu historia
whole-story-note = Elige una página para leerla.
endings-note = Has encontrado { $found } de { $total }.
endings-found = Encontrado
endings-not-found = Por encontrar
earlier-runs = Partidas anteriores
earlier-runs-note = Elige una para volver a ella. Tu partida actual también se guarda.
earlier-runs-steps = { $count ->
    [one] Tras { $count } paso
   *[other] Tras { $count } pasos
}
players-title = ¿Quién juega?
players-note = Cada persona tiene sus propias partidas.
players-current = Jugando
players-new = Nuevo jugador
players-remove = Quitar a { $name }
players-rename = Renombrar a { $name }
players-go-on-as = Seguir como { $name }
players-name-taken = Ya hay alguien que se llama { $name }. Elige otro nombre.
name-title = ¿Cómo te llamas?
name-hyphen = Guion
name-space = Espacio
name-done = Listo
name-more = Más
name-hint = Sigue tu letra: bastan tres toques. En «Más» están Borrar, el espacio y los acentos.
start-over-title = ¿Empezar de nuevo?
start-over-note = Conservas los finales encontrados y puedes recuperar esta partida en el menú.
start-over-no = Seguir donde estoy
remove-title = ¿Quitar jugador?
remove-note = Se borrarán las partidas y los finales de { $name } en todos los juegos.
remove-no = Conservar
remove-yes = Quitar
clear-title = ¿Borrar todas las partidas?
clear-note = Se borrarán las partidas y los finales de todos los jugadores, en todos los juegos.
clear-no = Conservarlas
clear-yes = Borrar todo
clear-is-kept = Se pueden recuperar hasta el próximo borrado.
clear-loses-saves = Las partidas borradas la última vez se perderán para siempre.
clear-loses-player = Ya no se podrá recuperar a { $name }, a quien se quitó la última vez.
power-off-title = ¿Apagar?
power-off-note = La próxima vez podrás seguir en la misma página.
power-off-no = No apagar
farewell-title = Hasta pronto
farewell = Espera diez segundos y luego desenchufa.
rotation-title = ¿Dónde es arriba?
rotation = Presiona Acción hasta que la flecha apunte hacia arriba y luego presiona 2.
settings-in-a-terminal = Los de sonido, luces y pantalla se aplican en la ventana, que comparte estos ajustes.
settings-personal = Leer en voz alta, tamaño del texto, contraste y deshacer solo cambian para { $name }.
setting-read-aloud = Leer en voz alta
setting-text-size = Tamaño del texto
setting-high-contrast = Alto contraste
setting-narration-volume = Volumen de la voz
setting-sound-volume = Música y efectos
setting-light-brightness = Brillo de las luces
setting-reduced-motion = Menos animación
setting-typewriter = Letra por letra
setting-show-chance = Ver probabilidad
setting-undo = Permitir deshacer
setting-dim = Atenuar en reposo
setting-second-chances = Otra oportunidad
setting-volume = Volumen
setting-volume-limit = Volumen máximo
setting-rotation = Giro de pantalla
setting-language = Idioma / Language
setting-current = Actual
setting-never = Nunca
setting-minutes = { $minutes } min
typewriter-story = Según el juego
typewriter-slow = Lento
typewriter-medium = Medio
typewriter-fast = Rápido
volume-note = En cualquier página, mantén Acción y presiona 1 para bajarlo o 3 para subirlo.
volume-changed = Volumen { $percent } %
volume-loudest = Volumen { $percent } %, el máximo
settings-download-backup = Descargar una copia
settings-load-backup = Cargar una copia
settings-clear = Borrar todas las partidas
settings-damaged = Los ajustes estaban dañados y algunos pueden haber cambiado.
settings-later = Los ajustes son de una versión más nueva, así que los cambios se guardan aparte.
grown-ups = Para adultos
gate-title = Llama a un adulto
gate-code = Código: { $typed }
gate-reset-title = Escribe el número de reinicio del manual
gate-new-code-title = Elige un código de cuatro cifras
gate-forgot = Lo olvidé
gate-wrong = Esa no es la respuesta, así que nada ha cambiado.
code-set = Crear un código
code-change = Cambiar el código
code-remove = Quitar el código
code-detail = Se pide en lugar del cálculo.
code-removed = Código quitado.
code-changed = Ahora el código es { $code }.
sleep-timer = Temporizador
sleep-timer-note = Cuando se acaba el tiempo, el juego se detiene al terminar la página.
sleep-timer-left = { $minutes ->
    [one] Queda { $minutes } min
   *[other] Quedan { $minutes } min
}
sleep-timer-minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}
sleep-title = Hora de descansar
sleep = Eso es todo por ahora. Tu partida está guardada y la historia te esperará.
hide-games = Ocultar juegos
hide-from-whom = ¿A quién? Cada nuevo jugador empieza con la lista de Visitante.
hide-count = { $count ->
    [one] { $count } oculto
   *[other] { $count } ocultos
}
hide-title = Juegos para { $name }
hide-note = Elige un juego para ocultarlo o volver a mostrarlo.
hide-hidden = Oculto
hide-shown = Visible
save-previous-copy = La última partida guardada estaba dañada, así que se usa la anterior.
save-unreadable = No se pudo leer la partida guardada, así que empieza una nueva.
save-later = No se pudo leer la partida guardada: es de una versión más nueva. Se conserva, y empieza otra.
save-adopted = Parece una versión modificada de un juego que ya jugaste, así que tu partida se copió aquí.
save-failed = No se puede guardar tu partida: { $cause }. Puedes seguir jugando.
saves-unchanged = No se pudieron cambiar las partidas: { $cause }.
disk-full = el disco está lleno
disk-read-only = el disco es de solo lectura
disk-silent = el disco no responde
disk-says = el disco dice «{ $error }»
cleared-saves = Partidas borradas. Puedes recuperarlas en Ajustes hasta el próximo borrado.
cleared-player = Quitaste a { $name }. Puedes recuperar sus partidas en Jugadores hasta el próximo borrado.
restore-saves = Recuperar partidas borradas
restore-player = Recuperar a { $name }
restored-saves = Las partidas están de vuelta.
restored-player = { $name } está de vuelta. Elige su nombre en Jugadores para seguir con sus partidas.
backup-loaded = Copia cargada: { $outcome }
backup-not-loaded = No se cargó { $file } y nada ha cambiado: { $cause }.
merged = { $added ->
    [one] { $added } partida nueva, { $changed } { $changed ->
        [one] combinada
       *[other] combinadas
    }, { $unchanged } sin cambios.
   *[other] { $added } partidas nuevas, { $changed } { $changed ->
        [one] combinada
       *[other] combinadas
    }, { $unchanged } sin cambios.
}
merged-advice = Donde había dos partidas, la más corta está en «{ $row }».
about = Acerca de la consola
about-independent = dm-console es un firmware independiente. No es el Dungeon Mastron oficial.
back-up = Hacer copia en USB
restore = Restaurar desde USB
restore-note = Sus partidas se suman a las de esta consola. No se pierde nada.
restore-unusable = No se puede usar: { $cause }.
save-a-report = Guardar informe en USB
no-stick-title = No hay memoria USB
no-stick-to-write = Conecta una memoria USB y vuelve a intentarlo. Si tiene juegos, no se tocarán.
no-stick-to-read = Conecta la memoria USB que tiene la copia y vuelve a intentarlo.
no-backup-title = No hay ninguna copia
no-backup = Una copia es un archivo zip en la memoria USB, fuera de cualquier carpeta.
no-answer = La consola no pudo hacerlo. Vuelve a intentarlo.
writing-title = Escribiendo en la memoria USB
writing = No saques la memoria USB ni apagues la consola.
written-title = Ya está en la memoria USB
written = El archivo se llama { $file }. Ya puedes sacar la memoria USB.
not-written-title = No se pudo escribir
not-written = No se pudo escribir en la memoria USB: { $cause }. Tus partidas siguen igual.
test-note = Elige una pieza para ver cómo arreglarla.
test-good = Bien
test-red = Luces rojas
test-orange = Luces naranjas
test-blue = Luces azules
test-green = Luces verdes
test-lights-detail = Se encienden al marcar esta fila. Si no, revisa su cable y que no estén al revés.
test-chime = Tocar una campanita
voice-on = La lectura en voz alta está activada. Mantén Acción cinco segundos para desactivarla.
voice-off = La lectura en voz alta está desactivada.
voice-button = Botón { $button }:
voice-button-locked = El botón { $button } está bloqueado:
voice-needs = Necesitas { $needs }
voice-rolled = Sacaste { $face }
voice-rolled-total = Sacaste { $face }, para un total de { $total }
voice-opponent-rolled = Tu rival sacó { $face }, para un total de { $total }
voice-needed = Necesitabas { $target }
voice-needed-at-most = Necesitabas { $face } o menos
voice-damage = Pierdes { $damage } de salud
voice-minus = menos
voice-times = por
story-go-back = Volver
story-play-again = Jugar otra vez
story-all-locked = Desde aquí, todos los caminos están bloqueados.
story-missing-from-game = Al juego le faltan las páginas que siguen a esta.
story-missing-from-story = A la historia le faltan las páginas que siguen a esta.
story-nothing-to-do = Aquí no puedes hacer nada.
story-health = Salud
story-strength = Fuerza
story-luck = Suerte
story-bonus = Bono
story-roll = Lanzar
story-fight = Luchar
story-rolled = Sacaste { $faces }: { $verdict }
story-rolled-against = Sacaste { $own } contra { $other }: { $verdict }
story-succeeded = éxito
story-failed = fallo
story-to-be-continued = Continuará…
story-next-chapter = Seguir con «{ $title }»
story-chapter-again = Repetir este capítulo
story-saga-again = Empezar desde el primer capítulo
story-qualities = Atributos
story-hand = Oportunidades
story-draw = Sacar una carta
story-discard = Descartar
story-travel = Viajar
story-perhaps-not = Mejor no
story-onwards = Adelante
story-rare-success = ¡Un éxito poco común!
story-where-to = ¿Adónde vas?
story-which-one = ¿Cuál?
story-chance = { $percent } % de probabilidad
story-broken-element = Esta parte no funciona, así que sigue sin ella: { $cause }
story-needs-visit = visitar { $place }
story-needs-none = no tener { $name }
story-needs-at-most = como mucho { $amount }
story-needs-exactly = exactamente { $amount }
story-needs-other = cualquier cosa menos { $amount }
story-level-of = { $level } de { $most }
story-to-next-level = { $points } más para llegar al nivel { $level }.
story-grew = { $name }: un poco más.
story-slipped = { $name }: un poco menos.
story-gained = Ganaste { $difference } × { $name } (ahora { $level }).
story-lost = Perdiste { $difference } × { $name } (ahora { $level }).
story-rose = { $name }: subes a { $level }.
story-fell = { $name }: bajas a { $level }.
label-memory = Recuerdo
label-echo = Eco
label-artifact = Artefacto
label-whisper = Susurro
label-warning = Advertencia
label-note = Nota
label-version = Versión
label-board = Placa
label-free-space = Espacio para partidas
label-last-update = Última actualización
label-updated = La consola está actualizada
label-update-failed = La actualización falló
label-display = Pantalla
label-buttons = Botones
label-lights = Luces
label-sound = Sonido
label-saves = Partidas
label-power = Corriente
label-video = Video
label-voice = Voz
terminal-whose-game = { $title } · partida de { $name }
terminal-default-name = Déjalo en blanco para ser { $name }.
terminal-type-name = Escribe un nombre y presiona Enter, o q para volver.
terminal-type-answer = Escribe la respuesta y presiona Enter, o q para volver.
terminal-press-enter = Presiona Enter para seguir
terminal-type-number = Escribe un número
terminal-ask = { $wanted }, o q para salir.
terminal-ask-or-back = { $wanted }, b para volver o q para salir.
terminal-ask-or-menu = { $wanted }, m para el menú o q para salir.
terminal-is-locked = Esa opción está bloqueada.
terminal-no-such-number = Ese número no está en la lista.
terminal-locked = bloqueada
terminal-more = más
key-go-on = Enter seguir
key-back = Esc volver
key-skip = Cualquier tecla saltar
key-more = Espacio más
key-choose = 1–9 o ↑↓ Enter elegir
key-menu = m menú
key-quit = q salir
key-earlier = ← anterior
key-typing-off = t todo junto
key-typing-on = t letra por letra
web-keys = Teclas: 1, 2, 3 y Espacio
web-action-goes-on = Acción para continuar.
web-rolling = Los dados están rodando.
web-action-rolls = Acción para lanzar: { $prompt } { $stakes }
keywords-combat = combate combatir combaten batalla pelea pelear pelean peleó lucha luchar luchan luchó
keywords-danger = peligro peligroso peligrosa amenaza amenazan amenazante amenazador amenazadora
keywords-dragon = dragón dragones dragona dragoncito dragoncita
keywords-sanctuary = descanso descansar descansa descansan descansó refugio santuario
keywords-victory = victoria victorioso victoriosa triunfo triunfar triunfa triunfaste triunfó triunfal triunfante vencedor vencedora
keyword-endings = s es
