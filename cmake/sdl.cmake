# SDL, with only what the game uses: a window, textures and triangles, through WebGL or in software. The shell
# does input and sound. Emscripten's own port has everything switched on, which the download has no room for.
enable_language(C)
set(folders . atomic cpuinfo events file render render/opengles2 render/software stdlib thread thread/generic timer
            timer/unix video video/dummy video/emscripten loadso/dlopen)
list(TRANSFORM folders REPLACE ".+" "${sdl_SOURCE_DIR}/src/\\0/*.c" OUTPUT_VARIABLE patterns)
file(GLOB sdl_sources ${patterns})

add_library(sdl STATIC ${sdl_sources})
target_include_directories(sdl SYSTEM PUBLIC ${sdl_SOURCE_DIR}/include)
target_compile_definitions(sdl PRIVATE
  SDL_LEAN_AND_MEAN=1 SDL_VIDEO_RENDER_SW=1 SDL_AUDIO_DISABLED=1 SDL_JOYSTICK_DISABLED=1 SDL_SENSOR_DISABLED=1)
target_compile_options(sdl PRIVATE -w -fwrapv)
# Its software renderer draws through this part of Emscripten's runtime.
target_link_options(sdl INTERFACE -sEXPORTED_RUNTIME_METHODS=createContext)
