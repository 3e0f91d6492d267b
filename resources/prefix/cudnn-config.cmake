# Written by cuDNN Setup, for: find_package(CUDNN 9) and target_link_libraries(... CUDNN::cudnn)
get_filename_component(CUDNN_INCLUDE_DIRS "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
get_filename_component(CUDNN_LIBRARIES "${CMAKE_CURRENT_LIST_DIR}/../../libcudnn.so" ABSOLUTE)

# cudnn.h includes CUDA's headers, which must be of the major that this cuDNN is built for.
set(CUDNN_CUDA_MAJOR "@CUDA@")
foreach(_cudnn_root ${CUDAToolkit_INCLUDE_DIRS} ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES} ${CUDAToolkit_ROOT}
        "$ENV{CUDA_HOME}" "$ENV{CUDA_PATH}" "${CUDNN_INCLUDE_DIRS}" /usr/local/cuda "/usr/local/cuda-${CUDNN_CUDA_MAJOR}" /usr)
    foreach(_cudnn_folder "${_cudnn_root}" "${_cudnn_root}/include")
        if(NOT CUDNN_CUDA_INCLUDE_DIR AND EXISTS "${_cudnn_folder}/cuda_runtime_api.h")
            file(STRINGS "${_cudnn_folder}/cuda_runtime_api.h" _cudnn_version REGEX "^#define +CUDART_VERSION ")
            if(NOT _cudnn_version OR _cudnn_version MATCHES " ${CUDNN_CUDA_MAJOR}[0-9]+")
                set(CUDNN_CUDA_INCLUDE_DIR "${_cudnn_folder}" CACHE PATH "The folder of CUDA's headers" FORCE)
            endif()
        endif()
    endforeach()
endforeach()
mark_as_advanced(CUDNN_CUDA_INCLUDE_DIR)
if(CUDNN_CUDA_INCLUDE_DIR)
    list(APPEND CUDNN_INCLUDE_DIRS "${CUDNN_CUDA_INCLUDE_DIR}")
endif()

if(NOT TARGET CUDNN::cudnn)
    add_library(CUDNN::cudnn SHARED IMPORTED)
    set_target_properties(CUDNN::cudnn PROPERTIES
        IMPORTED_LOCATION "${CUDNN_LIBRARIES}" INTERFACE_INCLUDE_DIRECTORIES "${CUDNN_INCLUDE_DIRS}")
endif()
