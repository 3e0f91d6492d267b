# Written by cuDNN Setup, for: find_package(CUDNN 9) and target_link_libraries(... CUDNN::cudnn)
get_filename_component(CUDNN_INCLUDE_DIRS "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
get_filename_component(CUDNN_LIBRARIES "${CMAKE_CURRENT_LIST_DIR}/../../libcudnn.so" ABSOLUTE)

# cudnn.h includes CUDA's headers.
find_path(CUDNN_CUDA_INCLUDE_DIR cuda_runtime_api.h
    HINTS ${CUDAToolkit_INCLUDE_DIRS} ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES} ${CUDAToolkit_ROOT}
        ENV CUDA_HOME ENV CUDA_PATH
    PATHS /usr/local/cuda
    PATH_SUFFIXES include)
mark_as_advanced(CUDNN_CUDA_INCLUDE_DIR)
if(CUDNN_CUDA_INCLUDE_DIR)
    list(APPEND CUDNN_INCLUDE_DIRS "${CUDNN_CUDA_INCLUDE_DIR}")
endif()

if(NOT TARGET CUDNN::cudnn)
    add_library(CUDNN::cudnn SHARED IMPORTED)
    set_target_properties(CUDNN::cudnn PROPERTIES
        IMPORTED_LOCATION "${CUDNN_LIBRARIES}" INTERFACE_INCLUDE_DIRECTORIES "${CUDNN_INCLUDE_DIRS}")
endif()
